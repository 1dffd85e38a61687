// Warnings for what a game has but never uses. Where a use cannot be ruled out, there is no warning.

import type { Fault } from '../../runtime/faults/fault.ts';
import { faultInSource, filesUnder } from '../project/files.ts';
import { type LoadedProject, readLoadedStage } from '../project/load-project.ts';
import { isYarn } from '../project/yarn-files.ts';
import { keyOf, parentOf, type Source, stringOf } from '../source/source.ts';
import { destinationOf, exitsOf } from './flow.ts';
import { dataOf } from './stage-references.ts';

const USED_BY_THE_RUNTIME = ['language', 'once'];

export function unreachableScreens(loaded: LoadedProject): Fault[] {
  const { root, project, screens } = loaded;
  const first = destinationOf(project, project.game.firstScreen);
  if (!first) return [];
  const reached = new Set([first.screen]);
  for (const name of reached) {
    for (const { by, screen, stage } of exitsOf(loaded, name)) {
      const place = destinationOf(project, screen, stage) ?? destinationOf(project, screen);
      if (place && by !== 'list') reached.add(place.screen);
    }
  }
  return screens
    .filter(({ name }) => !reached.has(name))
    .map(({ name, file }) => {
      const message = `screen "${name}" is unreachable: no jump or call leads to it from "${first.screen}"`;
      return { ...faultInSource(root, [file], 'export default', message), isWarning: true };
    });
}

export function unusedYarnFiles({ root, stageValues, yarn }: LoadedProject): Fault[] {
  if ([...stageValues.values()].includes(undefined)) return [];
  const used = new Set([...yarn.stages.values()].flatMap(({ paths }) => paths));
  const message = 'no stage plays this file; name it, or its folder, in the "$yarn" of a stage';
  return [...filesUnder(root, 'stages'), ...filesUnder(root, 'screens')]
    .filter((file) => isYarn(file) && !used.has(file))
    .map((file) => ({ file, line: 1, column: 1, message, isWarning: true }));
}

export function unusedFlags(loaded: LoadedProject, sources: Source[]): Fault[] {
  const { screens, declarations } = loaded;
  if ([...loaded.yarn.stages.values()].some(({ merged }) => !merged)) return [];
  const used = new Set<string | undefined>();
  const prefixes: string[] = [];
  // A name may stand inside text, as in "items.potion" or "You have {gold} gold".
  function noteText(text: string): void {
    for (const word of [text.split('.')[0], ...text.split(/[^\p{L}\p{N}_$]+/u)]) used.add(word);
  }
  function noteData(value: unknown): void {
    if (typeof value === 'string') noteText(value);
    else if (typeof value === 'object' && value !== null) Object.entries(value).flat().forEach(noteData);
  }
  for (const node of sources.flatMap(({ nodes }) => nodes)) {
    const parent = parentOf(node);
    const text = stringOf(node);
    if (node.type === 'MemberExpression' || parent?.type === 'ObjectPattern') used.add(keyOf(node));
    if (text !== undefined && keyOf(parent) !== text) noteText(text);
    if (node.type === 'TemplateLiteral' && node.expressions.length > 0 && node.quasis[0].value.raw)
      prefixes.push(node.quasis[0].value.raw);
  }
  for (const [file] of screens.flatMap(dataOf)) noteData(readLoadedStage(loaded, file)?.body.value);
  const isUsed = (name: string): boolean =>
    used.has(name) || prefixes.some((prefix) => name.startsWith(prefix) || prefix.startsWith(`${name}.`));
  return declarations
    .filter(({ name }) => !isUsed(name) && !USED_BY_THE_RUNTIME.includes(name))
    .map(({ name, fault }) => ({
      ...fault(`flag "${name}" is unused: nothing reads or writes it`),
      isWarning: true,
    }));
}
