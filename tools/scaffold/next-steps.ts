// What an author must still do before a copied screen fits its new game.

import { type Fault, formatFault } from '../../runtime/faults/fault.ts';
import { destinationOf, type Exit } from '../check/flow.ts';
import type { LoadedProject } from '../project/load-project.ts';

function redirectAdvice({ project }: LoadedProject, exits: Exit[]): string[] {
  const lost = exits.filter(
    ({ by, screen, stage }) => by !== 'list' && !destinationOf(project, screen, stage),
  );
  if (lost.length === 0) return [];
  const redirects = new Map(
    lost.map(({ screen, stage }) =>
      destinationOf(project, screen) ? [`${screen}/${stage}`, screen] : [screen, project.game.firstScreen],
    ),
  );
  return [
    [
      'It jumps to places that this game lacks. Add those too, or send each elsewhere in game.ts:',
      '  redirects: {',
      ...[...redirects].map(([from, to]) => `    ${JSON.stringify(from)}: ${JSON.stringify(to)},`),
      '  },',
    ].join('\n'),
  ];
}

function listAdvice({ project }: LoadedProject, exits: Exit[]): string[] {
  return exits
    .filter(({ by, screen }) => by === 'list' && !project.screens[screen]?.stages.length)
    .map(
      ({ screen, file }) =>
        `${file} lists the stages of "${screen}", and this game has none. Add that screen, or name another in stageLists.`,
    );
}

function faultsOfProject({ faults, screens }: LoadedProject): Fault[] {
  return [...faults, ...screens.flatMap(({ fault }) => fault ?? [])];
}

/**
 * A paragraph for each step. `before` and `after` are the game that got the copy, and `exits` are the copied
 * screen's.
 */
export function nextSteps(before: LoadedProject, after: LoadedProject, exits: Exit[]): string[] {
  const known = new Set(faultsOfProject(before).map(formatFault));
  const faults = faultsOfProject(after).map(formatFault);
  return [
    ...redirectAdvice(after, exits),
    ...listAdvice(after, exits),
    ...faults.filter((fault) => !known.has(fault)),
  ];
}
