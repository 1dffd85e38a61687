// Builds a game from screens and files held in memory, for tests that need no folder on disk.

import { createCanvas } from '@napi-rs/canvas';
import type { Project, ScreenEntry } from '../runtime/project/project.ts';
import type { Game } from '../runtime/screen/define-game.ts';
import type { Screen } from '../runtime/screen/define-screen.ts';
import { throwFaults } from '../runtime/faults/fault.ts';
import { type SplitStage, splitHeader } from '../runtime/stages/header.ts';
import { parseJson } from '../runtime/stages/json.ts';
import { createNodeHost, type NodeHost } from '../tools/headless/node-host.ts';
import { type Start, startArray } from '../tools/headless/start-array.ts';
import { updatesOf } from '../tools/history/updates.ts';
import { abridgingOf } from '../tools/project/abridging.ts';
import { assignCells, type Declaration } from '../tools/project/assign-cells.ts';
import { readGameSettings } from '../tools/project/game-settings.ts';
import { gatherActions } from '../tools/project/gather-actions.ts';
import type { LoadedProject } from '../tools/project/load-project.ts';
import { namesMarked } from '../tools/project/marked-names.ts';
import { namesToday } from '../tools/project/names-today.ts';
import type { Released } from '../tools/project/released.ts';
import { convertFormulas } from '../tools/project/formulas.ts';
import { FORMULAS_FILE } from '../runtime/kits/formulas/converted-formulas.ts';
import { describedFlag, languageFlag, resolveFlag } from '../tools/project/resolve-flag.ts';
import { TestGame } from '../tools/testing/test-game.ts';

export interface MemoryGameOptions {
  /** The first one listed is the first screen, unless `game` says otherwise. */
  screens: Record<string, Screen<any, any, any, any>>;
  /** By path from the root. Stages keep the order given here. Each read looks here again. */
  files?: Record<string, string | Uint8Array>;
  game?: Partial<Game>;
  /** What `released.json` would hold. */
  released?: Released;
}

export interface MemoryGame {
  project: Project;
  /** For the checks that read no source. */
  loaded: LoadedProject;
  /** `reads` lists every file read so far. */
  host: NodeHost & { reads: string[] };
  start(options?: Start): Promise<TestGame>;
}

/** A clear PNG. */
export function png(width: number, height: number): Uint8Array {
  return createCanvas(width, height).toBuffer('image/png');
}

/** Throws if the flags are at fault. A screen's asset paths start from `screens/<name>/`. */
export function memoryGame({
  screens,
  files = {},
  game: settings,
  released = { release: 0, names: [] },
}: MemoryGameOptions): MemoryGame {
  const names = Object.keys(screens);
  const game = readGameSettings('', { id: 'test', title: 'Test', firstScreen: names[0], ...settings });

  function bytesOf(file: string): Uint8Array {
    if (file === FORMULAS_FILE)
      return Buffer.from(JSON.stringify(convertFormulas([rawTables, ...stageValues.values()])));
    if (!Object.hasOwn(files, file)) throw new Error(`no file ${file}`);
    const content = files[file];
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  }

  function parsedOrNothing(file: string): SplitStage | undefined {
    try {
      return splitHeader(parseJson(file, bytesOf(file)));
    } catch {
      return undefined;
    }
  }

  const jsonIn = (folder: string): string[] =>
    Object.keys(files).flatMap((file) => {
      const [, owner, name] = /^stages\/([^/]+)\/([^/]+)\.json$/.exec(file) ?? [];
      return owner === folder ? name : [];
    });
  const stages = Object.fromEntries(names.map((name) => [name, jsonIn(name)]));
  const rawTables = Object.fromEntries(
    jsonIn('_data').map((name) => [name, Object(parsedOrNothing(`stages/_data/${name}.json`)?.body.value)]),
  );
  const tables = Object.fromEntries(
    Object.entries(rawTables).map(([name, rows]) => [name, Object.keys(rows)]),
  );

  const stageValues = new Map(
    names.flatMap((name) =>
      stages[name].map(
        (stage) => [`${name}/${stage}`, parsedOrNothing(`stages/${name}/${stage}.json`)?.body.value] as const,
      ),
    ),
  );
  const declaredIn = (file: string, flags: Screen['flags'] = {}): Declaration[] =>
    Object.entries(flags).map(([name, flag]) => ({
      name,
      file,
      flag: resolveFlag(name, describedFlag(flag, rawTables), {
        stages,
        tables,
        marked: (mark) => namesMarked(stageValues, mark),
      }),
      written: flag,
      fault: (message) => ({ file, line: 1, column: 1, message }),
    }));
  const declarations = names.flatMap((name) => [
    ...declaredIn(`screens/${name}/index.ts`, screens[name].flags),
    ...stages[name]
      .map((stage) => `stages/${name}/${stage}.json`)
      .flatMap((file) => declaredIn(file, parsedOrNothing(file)?.header.$flags)),
  ]);
  if (game.languages.length > 1)
    declarations.push(...declaredIn('game.ts', { language: languageFlag(game.languages) }));
  const { layout, faults } = assignCells(declarations, game.freeCells);
  throwFaults(faults);

  const entryOf = (name: string): ScreenEntry => ({
    folder: `screens/${name}/`,
    stages: stages[name],
    load: async () => ({ default: screens[name] }),
  });
  const today = namesToday({ game, flags: layout, stages, stageValues, declarations }, released.release + 1);
  const history = [...released.names, today];
  const project: Project = {
    game,
    build: 'memory',
    release: released.release,
    updates: updatesOf(history),
    flags: layout,
    abridging: abridgingOf(declarations),
    ...gatherActions(
      game,
      names.map((name) => screens[name]),
    ),
    screens: Object.fromEntries(names.map((name) => [name, entryOf(name)])),
    tables,
  };

  const reads: string[] = [];
  const host = Object.assign(createNodeHost(''), {
    reads,
    async read(file: string): Promise<Uint8Array> {
      reads.push(file);
      return bytesOf(file);
    },
  });

  return {
    project,
    loaded: {
      root: '/nowhere',
      project,
      screens: [],
      declarations,
      stageValues,
      yarn: { stages: new Map(), warnings: [] },
      history,
      faults: [],
    },
    host,
    async start(options = {}): Promise<TestGame> {
      const played = new TestGame(project, host);
      await played.driver.load({ gameflag: startArray(project, options) });
      return played;
    },
  };
}
