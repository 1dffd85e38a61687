// Checks the names that code spells out: where it jumps, what it draws and plays, which buttons it reads.

import { isSound } from '../../runtime/assets/asset.ts';
import { placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { type EngineCall, engineCalls } from '../source/engine-calls.ts';
import { destinationOf, EXIT_METHODS } from './flow.ts';
import { stringsOf } from '../source/scope.ts';
import { type Node, type Source, stringOf } from '../source/source.ts';
import { dataOf, readStage } from './stage-references.ts';

const NOUNS: Record<string, 'sprite' | 'sound' | 'action'> = {
  sprite: 'sprite',
  nineSlice: 'sprite',
  sound: 'sound',
  music: 'sound',
  held: 'action',
  pressed: 'action',
  binding: 'action',
};

/** What is wrong with a name, or undefined if nothing is. */
type Verdict = [name: Node, message: string | undefined];

function whyNoPlace(project: Project, screen: string, stage?: string): string | undefined {
  try {
    placeNamed(project, screen, stage);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function judgeExit(project: Project, { method, source, args }: EngineCall): Verdict[] {
  const screens = stringsOf(source, args[0]);
  if (method === 'screenId') {
    const stages = Object.values(project.screens).flatMap((entry) => entry.stages);
    return screens.map((node) => [
      node,
      stages.includes(stringOf(node)!) ? undefined : whyNoPlace(project, stringOf(node)!),
    ]);
  }
  const stages = stringsOf(source, args[1]);
  // With a choice of screens, there is no telling which stage goes with which.
  const leads = (screen: Node, stage?: Node): boolean =>
    !!destinationOf(project, stringOf(screen)!, stringOf(stage));
  const real = screens.filter((screen) => leads(screen) || stages.some((stage) => leads(screen, stage)));
  return [
    ...screens.map((node): Verdict => [
      node,
      real.includes(node) ? undefined : whyNoPlace(project, stringOf(node)!),
    ]),
    ...stages
      .filter((stage) => real.length > 0 && !real.some((screen) => leads(screen, stage)))
      .map((stage): Verdict => [stage, whyNoPlace(project, stringOf(real[0])!, stringOf(stage))]),
  ];
}

/** The screen's own, and those that its stages and tables add. Undefined while a broken file hides some. */
function assetNames(root: string, screen: ScreenSource): Record<'sprite' | 'sound', string[]> | undefined {
  const { definition } = screen;
  const files = dataOf(screen).map(([file]) => readStage(root, file));
  if (!definition || files.some((file) => !file || file.faults.length > 0)) return undefined;
  const all = [definition.assets, ...files.map((file) => file!.header.$assets)].flatMap((each) =>
    Object.entries(each ?? {}),
  );
  const named = (wantsSound: boolean): string[] => [
    ...new Set(all.flatMap(([key, asset]) => (isSound(asset) === wantsSound ? key : []))),
  ];
  return { sprite: named(false), sound: named(true) };
}

/** `code` is each screen's sources. A name in shared code need only be right for one screen that imports it. */
export function checkLiteralNames(
  { root, project, screens }: LoadedProject,
  code: ReadonlyMap<ScreenSource, Source[]>,
  withoutGame: boolean,
): Fault[] {
  const faults: [Node, Fault][] = [];
  const rightSomewhere = new Set<Node>();
  const knowsActions = !withoutGame && screens.every((screen) => screen.definition);
  for (const [screen, sources] of code) {
    const known = {
      ...assetNames(root, screen),
      action: knowsActions ? Object.keys(project.actions) : undefined,
    };
    function judgeName({ method, source, args }: EngineCall): Verdict[] {
      const noun = NOUNS[method];
      return stringsOf(source, args[0]).map((node) => {
        const typed = stringOf(node)!;
        const names = known[noun] ?? [typed];
        // What follows a colon is an Aseprite tag, which only the loaded sheet knows.
        const isKnown = names.includes(typed) || (noun === 'sprite' && names.includes(typed.split(':')[0]));
        return [node, isKnown ? undefined : noSuch(noun, typed, names)];
      });
    }
    const methods = [...Object.keys(NOUNS), ...(withoutGame ? [] : [...EXIT_METHODS, 'screenId'])];
    for (const call of engineCalls(sources, methods)) {
      for (const [node, message] of call.method in NOUNS ? judgeName(call) : judgeExit(project, call)) {
        if (message === undefined || !call.isCertain) rightSomewhere.add(node);
        else faults.push([node, call.source.fault(node, message)]);
      }
    }
  }
  const once = new Map(faults.filter(([node]) => !rightSomewhere.has(node)));
  return [...once.values()];
}
