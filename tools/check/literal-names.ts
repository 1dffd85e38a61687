// Checks the names that code spells out: where it jumps, what it draws and plays, which buttons it reads.

import { type Asset, folderOf, isSound } from '../../runtime/assets/asset.ts';
import { placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { tagsOf } from '../media/check-assets.ts';
import { readStage } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { type EngineCall, engineCalls } from '../source/engine-calls.ts';
import { stringsOf } from '../source/scope.ts';
import { type Node, type Source, stringOf } from '../source/source.ts';
import { destinationOf, EXIT_METHODS } from './flow.ts';
import { dataOf } from './stage-references.ts';

const NOUNS: Record<string, 'sprite' | 'sound' | 'action'> = {
  sprite: 'sprite',
  nineSlice: 'sprite',
  sound: 'sound',
  music: 'sound',
  held: 'action',
  pressed: 'action',
  binding: 'action',
};

/** A name in the code, and what is wrong with it, or undefined if nothing is. */
type CheckedName = [name: Node, message: string | undefined, isWarning?: boolean];

function whyNoPlace(project: Project, screen: string, stage?: string): string | undefined {
  try {
    placeNamed(project, screen, stage);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function checkExit(project: Project, { method, source, args }: EngineCall): CheckedName[] {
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
  const exists = (screen: Node, stage?: Node): boolean =>
    !!destinationOf(project, stringOf(screen)!, stringOf(stage));
  const existing = screens.filter(
    (screen) => exists(screen) || stages.some((stage) => exists(screen, stage)),
  );
  return [
    ...screens.map((node): CheckedName => [
      node,
      existing.includes(node) ? undefined : whyNoPlace(project, stringOf(node)!),
    ]),
    ...stages
      .filter((stage) => existing.length > 0 && !existing.some((screen) => exists(screen, stage)))
      .map((stage): CheckedName => [stage, whyNoPlace(project, stringOf(existing[0])!, stringOf(stage))]),
  ];
}

/**
 * The names of the screen's assets, with those that its stages and tables add. Undefined if one of those
 * files is broken.
 */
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

/** A warning if no sheet of that name has the tag in a name like "hero:walk". The line may never be reached. */
function whyNoTag({ root, project }: LoadedProject, screen: ScreenSource, typed: string): string | undefined {
  const [, sheet, tag] = /^([^:]*):(.*)$/s.exec(typed) ?? [];
  if (sheet === undefined) return undefined;
  const tags = new Set<string>();
  /** True once there is no cause to look further. */
  function settles(folder: string, asset: Asset | undefined): boolean {
    const found = asset ? tagsOf(root, folder, asset) : [];
    for (const each of found ?? []) tags.add(`${sheet}:${each}`);
    return found?.includes(tag) ?? true;
  }
  const isSettled =
    settles(project.screens[screen.name].folder, screen.definition?.assets?.[sheet]) ||
    dataOf(screen).some(([file]) => settles(folderOf(file), readStage(root, file)?.header.$assets?.[sheet]));
  if (isSettled) return undefined;
  return tags.size > 0
    ? noSuch('sprite', typed, tags)
    : `"${sheet}" has no tags; export it from Aseprite with Tags ticked`;
}

/**
 * `code` is each screen's sources. A name in shared code need only be right for one screen that imports it.
 */
export function checkLiteralNames(
  loaded: LoadedProject,
  code: ReadonlyMap<ScreenSource, Source[]>,
  withoutGame: boolean,
): Fault[] {
  const { root, project, screens } = loaded;
  const faults: [Node, Fault][] = [];
  const rightSomewhere = new Set<Node>();
  const knowsActions = !withoutGame && screens.every((screen) => screen.definition);
  for (const [screen, sources] of code) {
    const known = {
      ...assetNames(root, screen),
      action: knowsActions ? Object.keys(project.actions) : undefined,
    };
    function checkName({ method, source, args }: EngineCall): CheckedName[] {
      const noun = NOUNS[method];
      return stringsOf(source, args[0]).map((node): CheckedName => {
        const typed = stringOf(node)!;
        const names = known[noun] ?? [typed];
        if (names.includes(typed)) return [node, undefined];
        const isTag = noun === 'sprite' && names.includes(typed.split(':')[0]);
        return isTag ? [node, whyNoTag(loaded, screen, typed), true] : [node, noSuch(noun, typed, names)];
      });
    }
    const methods = [...Object.keys(NOUNS), ...(withoutGame ? [] : [...EXIT_METHODS, 'screenId'])];
    for (const call of engineCalls(sources, methods)) {
      for (const [node, message, isWarning] of call.method in NOUNS
        ? checkName(call)
        : checkExit(project, call)) {
        if (message === undefined || !call.isCertain) rightSomewhere.add(node);
        else
          faults.push([node, call.source[call.isInferred || isWarning ? 'warning' : 'fault'](node, message)]);
      }
    }
  }
  const once = new Map(faults.filter(([node]) => !rightSomewhere.has(node)));
  return [...once.values()];
}
