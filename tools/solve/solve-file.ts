// Solves one script that has no game around it. The end of the dialogue is its ending.

import { throwFaults } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import type { Scalar } from '../../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../../runtime/flags/layout.ts';
import { scalarDefault } from '../../runtime/flags/scalar-accessor.ts';
import { wrapCommands } from '../../runtime/kits/scripts/wrap-commands.ts';
import { faultByMap } from '../../runtime/stages/source-map.ts';
import { faultAt, placeOf } from '../yarn/check/findings.ts';
import { PLAIN_COMMAND } from '../yarn/emit/commands.ts';
import type { CompiledScript } from '../yarn/play/compile-alone.ts';
import { seedFor } from './find-seed.ts';
import { findSights, type Scene, type World } from './graph/scene.ts';
import type { Report } from './report-format.ts';
import { reportOf } from './report.ts';
import { solve, type SolveOptions } from './solve.ts';

function worldOf({ program, events, flags, sourceMap }: CompiledScript, node: string): World {
  const top = placeOf(program.files[0], { start: 0, end: 0 });
  if (!program.titles.has(node)) throwFaults([faultAt(top, noSuch('node', node, program.titles.keys()))]);
  const place = { screen: 'script', stage: '' };
  const unseen: Omit<Scene, 'sights'> = {
    place,
    outcomes: { arrive: [{ run: node }], play: [{ ending: 'the end' }], harmless: [PLAIN_COMMAND] },
    isLobby: false,
    events: wrapCommands(events, [PLAIN_COMMAND]),
    oncePrefix: 'once.',
    inventory: 'items',
    ownEventFields: [],
    ownCommands: [PLAIN_COMMAND],
    steps: {},
    locate(path = [node]) {
      const { file, line, column } = faultByMap(sourceMap, path, '') ?? faultAt(top, '');
      return { file, line, column };
    },
  };
  // The file may have any name, and none of its nodes is an event.
  const scene = {
    ...unseen,
    sights: new Map([...findSights(unseen)].filter(([, { kind }]) => kind !== 'event')),
  };
  const describe = (path: string): ResolvedFlag | undefined => flags[path.split('.', 1)[0]] as ResolvedFlag;
  const start = (path: string): Scalar => scalarDefault(describe(path)!);
  return {
    flags: { describe, start, inNewGame: start },
    first: place,
    sceneAt: () => scene,
    scenes: [scene],
    items: new Map(),
    changedOutside: [],
  };
}

export function solveFile(script: CompiledScript, node: string, options: SolveOptions): Report {
  const world = worldOf(script, node);
  const solution = solve(world, options);
  const report = reportOf(world, solution);
  for (const [i, way] of solution.deadEnds.entries())
    if (way.some(({ decision }) => decision?.isChance))
      report.deadEnds[i].seed = seedFor(
        { script, node, scene: world.scenes[0], graph: solution.graph! },
        way,
      );
  return report;
}
