// Finds the screens that each screen can lead to, by reading its code and its stages without running them.

import { type Place, placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { type EngineCall, engineCalls } from '../source/engine-calls.ts';
import { reachedFrom } from '../source/imports.ts';
import { stringsOf } from '../source/scope.ts';
import { type Source, stringOf } from '../source/source.ts';
import { stageReferences } from './stage-references.ts';

/** A way out of a screen, as written: before redirects, and whether or not it exists. */
export interface Exit extends Place {
  /** `list` is a `stageLists` entry, and `data` is a name in a stage or a table. */
  by: 'jump' | 'call' | 'newGame' | 'list' | 'data';
  file: string;
}

export const EXIT_METHODS = ['jump', 'call', 'newGame'] as const;

/** Where an exit leads after redirects, or undefined if that is nowhere. */
export function destinationOf(project: Project, screen: string, stage: string = ''): Place | undefined {
  try {
    return placeNamed(project, screen, stage);
  } catch {
    return undefined;
  }
}

function exitsOfCall(project: Project, call: EngineCall, sources: Source[]): Exit[] {
  const { method, source, args, isCertain } = call;
  const by = EXIT_METHODS.find((each) => each === method) ?? 'jump';
  const [screens, stages] = [0, 1].map((i) => stringsOf(source, args[i]).map((node) => stringOf(node)!));
  const exists = (name: string): boolean => destinationOf(project, name) !== undefined;
  const exit = (screen: string, stage = ''): Exit => ({ screen, stage, by, file: source.file });
  // `screenId` makes the ids of stages too.
  if (method === 'screenId') {
    const isStage = (name: string): boolean =>
      Object.values(project.screens).some((entry) => entry.stages.includes(name));
    return screens.filter((name) => exists(name) || !isStage(name)).map((name) => exit(name));
  }
  if (screens.length === 0 && args.length > 0 && isCertain) {
    // The name is computed, so it may be any screen that the code mentions.
    const mentioned = sources.flatMap(({ nodes }) => nodes.flatMap((node) => stringOf(node) ?? []));
    return mentioned.filter(exists).map((name) => exit(name));
  }
  return screens
    .filter((name) => isCertain || exists(name))
    .flatMap((name) =>
      screens.length === 1 && stages.length > 0 ? stages.map((stage) => exit(name, stage)) : exit(name),
    );
}

export function exitsOf(loaded: LoadedProject, screen: ScreenSource | string): Exit[] {
  const { root, project, screens } = loaded;
  const from = typeof screen === 'string' ? screens.find(({ name }) => name === screen) : screen;
  if (!from) return [];
  const sources = reachedFrom(root, from.file);
  const exits: Exit[] = [
    ...engineCalls(sources, [...EXIT_METHODS, 'screenId']).flatMap((call) =>
      exitsOfCall(project, call, sources),
    ),
    ...Object.keys(from.definition?.stageLists ?? {}).map((name): Exit => ({
      screen: name,
      stage: '',
      by: 'list',
      file: from.file,
    })),
    ...stageReferences(loaded, from).flatMap(({ file, reference, name }): Exit[] => {
      if (reference.to === 'stage') return [{ screen: reference.of, stage: name, by: 'data', file }];
      if (reference.to !== 'screen' && reference.to !== 'destination') return [];
      const [to, stage = ''] = name.split('/');
      return [{ screen: to, stage, by: 'data', file }];
    }),
  ];
  return [...new Map(exits.map((exit) => [JSON.stringify(exit), exit])).values()];
}
