// What an author must still do before a copied screen fits its new game.

import { type Fault, formatFault } from '../../runtime/faults/fault.ts';
import { destinationOf, type Exit, exitsOf } from '../check/flow.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { whatToWrite } from './what-to-write.ts';

interface Copy {
  /** The game that `screens` came from. */
  source: LoadedProject;
  screens: ScreenSource[];
  withStages: boolean;
  /** The game that got them. */
  before: LoadedProject;
  after: LoadedProject;
}

/** As in `"a", "b" and "c"`. */
export function quoted(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names.map((name) => `"${name}"`));
}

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
      'Or send each place that this game lacks elsewhere, in game.ts:',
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

function reachAdvice({ after, screens }: Copy): string[] {
  const others = after.screens.filter(({ name }) => !screens.some((each) => each.name === name));
  const [{ name }] = screens;
  if (name === after.project.game.firstScreen) return [];
  const isReached = others.some((other) => exitsOf(after, other).some(({ screen }) => screen === name));
  return isReached
    ? []
    : [`Nothing leads to it yet. To try it, run "gameflag dev" and add ?screen=${name} to the address.`];
}

/** A paragraph for each step. */
export function nextSteps(copy: Copy): string[] {
  const { source, before, after, screens, withStages } = copy;
  const names = screens.map(({ name }) => name);
  const exits = screens
    .flatMap((screen) => exitsOf(source, screen))
    .filter(({ by }) => withStages || by !== 'data');
  const known = new Set(faultsOfProject(before).map(formatFault));
  const faults = faultsOfProject(after).map(formatFault);
  const called = [...new Set(exits.filter(({ by }) => by !== 'list').map(({ screen }) => screen))].filter(
    (name) => !names.includes(name),
  );
  const lacking = called.filter(
    (name) => !destinationOf(after.project, name) && name in source.project.screens,
  );
  const addThem = `gameflag add ${lacking.join(' ')}${withStages ? '' : ' --no-stages'}`;
  return [
    ...(called.length > 0
      ? [
          `It also goes to ${quoted(called)}.${lacking.length > 0 ? ` To get what this game lacks: ${addThem}` : ''}`,
        ]
      : []),
    ...redirectAdvice(after, exits),
    ...listAdvice(after, exits),
    ...(withStages
      ? []
      : whatToWrite(
          after,
          after.screens.filter(({ name }) => names.includes(name)),
        )),
    ...reachAdvice(copy),
    ...faults.filter((fault) => !known.has(fault)),
  ];
}
