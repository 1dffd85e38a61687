// Looks for a seed with which `read` rolls what a dead end needs, by playing the script itself.

import type { Scalar } from '../../runtime/flags/declare.ts';
import { eventBlock, stepsIn } from '../../runtime/kits/scripts/routes.ts';
import type { ScriptEvents, Step } from '../../runtime/kits/scripts/steps.ts';
import type { CompiledScript } from '../yarn/play/compile-alone.ts';
import { playAlone } from '../yarn/play/play-alone.ts';
import { type Graph, isNote, type Node, type Way } from './graph/graph.ts';
import { playOnTo } from './graph/onward.ts';
import type { Scene } from './graph/scene.ts';

/** Lines shown, over all the seeds that are tried. */
const MOST_SHOWN = 200_000;
const MOST_SEEDS = 5000;

interface Solved {
  script: CompiledScript;
  node: string;
  scene: Scene;
  graph: Graph;
}

function stepsOf(events: ScriptEvents): Step[] {
  return Object.keys(events).flatMap((name) =>
    Array.from(stepsIn(eventBlock(events, name)), ({ step }) => step),
  );
}

/** Undefined if the rolls are too unlikely for any of the seeds tried. */
export function seedFor({ script, node, scene, graph }: Solved, way: Way): number | undefined {
  // Each line is tagged with its number, since two may have the same words.
  const events = structuredClone(script.events);
  for (const [i, step] of stepsOf(events).entries()) Object.assign(step, { tags: [String(i)] });
  const tags = new Map(stepsOf(scene.events).map((step, i) => [scene.sights.get(step), String(i)]));
  const tagAt = ({ shows }: Node): string | undefined =>
    shows?.kind === 'line' ? tags.get(shows) : undefined;
  /** A line's tag, or the number of an answer. */
  const expected = way.flatMap(({ decision }, i) =>
    [i > 0 ? tagAt(way[i - 1].to) : undefined, decision?.option].filter((each) => each !== undefined),
  );
  const end = playOnTo(graph, way, (each) => each.rest?.position !== undefined);
  let shownLeft = MOST_SHOWN;

  function leadsThere(seed: number): boolean {
    const values = new Map<string, Scalar>();
    const playing = playAlone({ ...script, events }, node, { seed, values });
    const hasEndValues = (): boolean =>
      graph.read.every(
        (flag) =>
          isNote(flag) || (values.get(flag) ?? graph.flags.start(flag)) === end!.play.read(end!.values, flag),
      );
    let met = 0;
    try {
      for (let next = playing.next(), answer; !next.done && shownLeft-- > 0; next = playing.next(answer)) {
        const shown = next.value;
        answer = undefined;
        if ('command' in shown || ('options' in shown && !shown.options.some(({ available }) => available)))
          continue;
        const tag = 'line' in shown ? shown.line.tags[0] : undefined;
        if (met === expected.length) return !!end && tag === tagAt(end.node) && hasEndValues();
        const wanted = expected[met++];
        if (typeof wanted === 'string' || 'line' in shown) {
          if (wanted !== tag) return false;
        } else if (!shown.options[(answer = wanted - 1)]?.available) return false;
      }
      return false;
    } catch {
      // A loop that shows nothing ends in an error.
      return met === expected.length && !end;
    }
  }

  for (let seed = 0; seed < MOST_SEEDS && shownLeft > 0; seed++) if (leadsThere(seed)) return seed;
  return undefined;
}
