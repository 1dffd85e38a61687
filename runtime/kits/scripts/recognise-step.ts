// Describes a step of an event, and recognises it again after the event has been edited.

import { hashText } from '../../array/ids.ts';
import type { StepDescription, Surroundings } from '../../runner/bookmarks.ts';
import type { Text } from '../../text/localize.ts';
import { blocksOf, type Route } from './routes.ts';
import { nameOf, type Step, stepIs } from './steps.ts';
import { unwrap } from './wrap-commands.ts';

/** How alike a line must be to its old text, from 0 to 1, to count as that line reworded. */
const ALIKE_BESIDE_NEIGHBOUR = 0.6;
const ALIKE_ANYWHERE = 0.85;
/** A typo spoils up to three pairs of letters, which is most of a short line. */
const PAIRS_IN_A_TYPO = 3;
const EDGE = [0];

/** A step in today's event. Each list of hashes is one text, in each of its languages. */
interface Listed {
  step: Step;
  route: Route;
  texts: string[];
  hashes: number[];
  previous: number[];
  next: number[];
  within: number[][];
}

const kindOf = (step: Step): string => nameOf(unwrap(step));
const idOf = (step: Step): string | undefined =>
  stepIs(step, 'say') || stepIs(step, 'choose') ? step.id : undefined;
const translationsOf = (text: Text): string[] => (typeof text === 'string' ? [text] : Object.values(text));

/** The answers as one text for each language, whatever their order. */
function joinAnswers(answers: Text[]): string[] {
  const languages = new Set(answers.flatMap((text) => (typeof text === 'string' ? [] : Object.keys(text))));
  return [...languages, ''].map((language) =>
    answers
      .map((text) => (typeof text === 'string' ? text : (text[language] ?? translationsOf(text)[0])))
      .toSorted()
      .join('\n'),
  );
}

function textsOf(step: Step): string[] {
  if (stepIs(step, 'say')) return translationsOf(step.say);
  if (stepIs(step, 'choose'))
    return step.ask ? translationsOf(step.ask) : joinAnswers(step.choose.map((option) => option.text));
  if (stepIs(step, 'if')) return [JSON.stringify(step.if)];
  if (stepIs(step, 'once')) return [`once ${JSON.stringify(step.if)}`];
  if (stepIs(step, 'pick')) return ['pick'];
  if (stepIs(step, 'run')) return [step.run];
  if (stepIs(step, 'call')) return [`${step.call} ${step.stage ?? ''}`];
  return [JSON.stringify(Object.values(unwrap(step)))];
}

function branchTexts(step: Step, branch: number): string[] {
  if (stepIs(step, 'pick')) return [`pick ${JSON.stringify(step.pick[branch].if)}`];
  return stepIs(step, 'choose') ? translationsOf(step.choose[branch].text) : [`${branch} ${textsOf(step)}`];
}

function listSteps(steps: Step[], route: Route = [], within: number[][] = []): Listed[] {
  const texts = steps.map(textsOf);
  const hashes = texts.map((each) => each.map(hashText));
  return steps.flatMap((step, at) => [
    {
      step,
      route: [...route, at],
      texts: texts[at],
      hashes: hashes[at],
      previous: hashes[at - 1] ?? EDGE,
      next: hashes[at + 1] ?? EDGE,
      within,
    },
    ...blocksOf(step, []).flatMap((block, branch) =>
      listSteps(block.steps, [...route, at, branch], [...within, branchTexts(step, branch).map(hashText)]),
    ),
  ]);
}

export function describeStep(steps: Step[], step: Step): StepDescription {
  const kind = kindOf(step);
  const [text] = textsOf(step);
  const sameKind = listSteps(steps).filter((each) => kindOf(each.step) === kind);
  const twins = sameKind.filter((each) => each.texts.includes(text));
  const known = sameKind.flatMap(({ hashes, within }) => [hashes, ...within].map(([first]) => first));
  return {
    kind,
    id: idOf(step),
    text,
    twins: twins.map(({ previous, next, within }) => ({
      previous: previous[0],
      next: next[0],
      within: within.map(([first]) => first),
    })),
    nth: twins.findIndex((each) => each.step === step),
    known: [...new Set(known)],
  };
}

/** Compares the pairs of neighbouring letters in two texts. */
function compare(one: string, other: string): { likeness: number; isTypo: boolean } {
  const pairsOf = (text: string): Set<string> =>
    new Set(Array.from({ length: text.length + 1 }, (_, i) => `\n${text}\n`.slice(i, i + 2)));
  const [a, b] = [pairsOf(one), pairsOf(other)];
  const shared = [...a].filter((pair) => b.has(pair)).length;
  return {
    likeness: (2 * shared) / (a.size + b.size),
    isTypo: shared > 0 && Math.max(a.size, b.size) - shared <= PAIRS_IN_A_TYPO,
  };
}

/** The route to the step in these steps, or nothing if it is gone or there is any doubt. */
export function recogniseStep(steps: Step[], old: StepDescription): Route | undefined {
  const sameKind = listSteps(steps).filter((each) => kindOf(each.step) === old.kind);
  const named = sameKind.filter((each) => old.id !== undefined && idOf(each.step) === old.id);
  if (named.length === 1) return named[0].route;

  const own = old.twins[old.nth];
  const known = new Set(old.known);
  const isNew = (hashes: number[]): boolean => !hashes.some((hash) => known.has(hash));
  const branchesToday = new Set(sameKind.flatMap(({ within }) => within.flat()));

  /** An answer counts as reworded if its old text is gone, and this one is new. */
  const isInBranch = ({ within }: Surroundings, step: Listed): boolean =>
    within.length === step.within.length &&
    within.every(
      (hash, i) => step.within[i].includes(hash) || (!branchesToday.has(hash) && isNew(step.within[i])),
    );
  const neighbours = ({ previous, next }: Surroundings, step: Listed): number =>
    Number(step.previous.includes(previous)) + Number(step.next.includes(next));
  const fit = (twin: Surroundings, step: Listed): number =>
    3 * Number(isInBranch(twin, step)) + neighbours(twin, step);

  function isReworded(step: Listed): boolean {
    const kept = neighbours(own, step);
    return step.texts.some((text) => {
      const { likeness, isTypo } = compare(old.text, text);
      return likeness >= (kept > 0 ? ALIKE_BESIDE_NEIGHBOUR : ALIKE_ANYWHERE) || (isTypo && kept === 2);
    });
  }

  /** In another branch, only a real neighbour shows that it is the same line, and that its block was moved. */
  const isInPlace = (step: Listed): boolean =>
    isInBranch(own, step) ||
    (own.previous !== 0 && step.previous.includes(own.previous)) ||
    (own.next !== 0 && step.next.includes(own.next));

  const isSame = (step: Listed): boolean => step.texts.includes(old.text);
  const isOneMissing = sameKind.filter(isSame).length < old.twins.length;
  const candidates = sameKind.filter(
    (step) =>
      (old.id === undefined || (idOf(step.step) ?? old.id) === old.id) &&
      (isSame(step) || (isOneMissing && isNew(step.hashes) && isReworded(step))) &&
      isInPlace(step),
  );
  const bestFit = candidates.reduce((best, step) => Math.max(best, fit(own, step)), 0);
  const best = candidates.filter((step) => fit(own, step) === bestFit);
  // Twins with the same surroundings can be told apart only by their order, and only if all are still there.
  const alike = old.twins.filter((twin) => JSON.stringify(twin) === JSON.stringify(own));
  const found = best.length === alike.length ? best[alike.indexOf(own)] : undefined;
  if (!found) return undefined;
  const hasRival = old.twins.some((twin) => !alike.includes(twin) && fit(twin, found) >= bestFit);
  return hasRival ? undefined : found.route;
}
