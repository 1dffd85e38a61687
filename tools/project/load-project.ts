// Every command starts here: it reads a game's folder, and works out the `Project` that the runner needs.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { screenId } from '../../runtime/array/ids.ts';
import { folderOf } from '../../runtime/assets/asset.ts';
import type { FlagDescription, RawTables } from '../../runtime/flags/declare.ts';
import { type Project, type ScreenEntry, stageFile, tableFile } from '../../runtime/project/project.ts';
import type { Screen } from '../../runtime/screen/define-screen.ts';
import { type Fault, throwFaults } from '../../runtime/faults/fault.ts';
import type { SplitStage } from '../../runtime/stages/header.ts';
import { createCatalogs } from '../../runtime/text/catalog.ts';
import { LANGUAGE_FLAG } from '../../runtime/text/localize.ts';
import type { Names } from '../history/names.ts';
import { updatesOf } from '../history/updates.ts';
import { assignCells, type Declaration } from './assign-cells.ts';
import { keepConvertedStages } from './converted-stages.ts';
import {
  escapeRegExp,
  faultInSource,
  filesUnder,
  findJsonNames,
  findScreens,
  isGameCode,
  readStage,
} from './files.ts';
import { readGameSettings } from './game-settings.ts';
import { gatherActions } from './gather-actions.ts';
import { abridgingOf } from './abridging.ts';
import { namesMarked } from './marked-names.ts';
import { namesToday } from './names-today.ts';
import { faultOfError, type Modules, openModules } from './modules.ts';
import { readReleased } from './released.ts';
import { describedFlag, languageFlag, type NameSources, resolveFlag } from './resolve-flag.ts';
import { createReuse } from './reuse.ts';
import { readTranslations, type Translations } from './translations.ts';
import { convertYarn, type ProjectYarn } from './yarn-stages.ts';
import { unusableZod } from './zod-version.ts';

export interface ScreenSource {
  name: string;
  file: string;
  /** Its module first, then its private code, then the shared code. */
  code: string[];
  stages: string[];
  /** Absent if the module would not load, and then `fault` says why. */
  definition?: Screen;
  fault?: Fault;
}

export interface LoadedProject {
  root: string;
  project: Project;
  screens: ScreenSource[];
  declarations: Declaration[];
  /** Each stage's JSON by `screen/stage`, with its Yarn, unchecked; undefined where it does not parse. */
  stageValues: ReadonlyMap<string, unknown>;
  yarn: Pick<ProjectYarn, 'stages' | 'warnings'>;
  /** The names of each release that changed any, and last those of today. */
  history: readonly Names[];
  translations: Translations;
  /** Faults that stop the whole game. One that stops a single screen is with that screen. */
  faults: Fault[];
}

async function readScreen(root: string, modules: Modules, name: string, file: string): Promise<ScreenSource> {
  const others = [...filesUnder(root, `screens/${name}`), ...filesUnder(root, 'screens/_shared')];
  const source = {
    name,
    file,
    code: [...new Set([file, ...others.filter(isGameCode)])],
    stages: findJsonNames(root, name),
  };
  try {
    const definition = (await modules.load(file)).default as Screen | undefined;
    if (typeof definition?.main === 'function') return { ...source, definition };
    const message =
      'a screen needs "export default defineScreen({ main })"; code that screens share goes in screens/_shared/';
    return { ...source, fault: faultInSource(root, [file], 'export', message) };
  } catch (error) {
    return { ...source, fault: faultOfError(root, error, file) };
  }
}

function declaredFlags(
  root: string,
  screens: ScreenSource[],
  stageJson: ReadonlyMap<string, SplitStage | undefined>,
  sources: NameSources & { rawTables: RawTables },
  faults: Fault[],
): Declaration[] {
  const declarations: Declaration[] = [];
  function declare(name: string, given: FlagDescription, file: string, fault: Declaration['fault']): void {
    try {
      const flag = describedFlag(given, sources.rawTables);
      declarations.push({ name, file, fault, flag: resolveFlag(name, flag, sources), written: flag });
    } catch (error) {
      faults.push(fault(`flag "${name}": ${(error as Error).message}`));
    }
  }
  function declareIn(json: SplitStage | undefined): void {
    for (const [name, flag] of Object.entries(json?.header.$flags ?? {}))
      declare(name, flag, json!.body.file, (message) => json!.body.faultAt(['$flags', name], message, 'key'));
  }
  for (const screen of screens) {
    for (const [name, flag] of Object.entries(screen.definition?.flags ?? {})) {
      const key = `(?<![\\w$.])${escapeRegExp(name)}`;
      // A valid declaration is a call, as in `gold: int()`. Matching that skips other keys of the same name.
      const declaration = new RegExp(`${key}(?=['"]?\\s*:${flag?.type ? '\\s*[\\w.]+\\(' : ''})`);
      declare(name, flag, screen.file, (message) => faultInSource(root, screen.code, declaration, message));
    }
    for (const name of screen.stages) declareIn(stageJson.get(`${screen.name}/${name}`));
  }
  for (const name of Object.keys(sources.rawTables)) declareIn(readStage(root, tableFile(name)));
  return declarations;
}

function idCollisions(screens: ScreenSource[]): Fault[] {
  const owners = new Map<number, { name: string; file: string }>();
  const stages = screens.flatMap(({ name, stages: names }) =>
    names.map((stage) => ({ name: stage, file: stageFile(name, stage) })),
  );
  return [...screens, ...stages].flatMap((named): Fault[] => {
    const first = owners.get(screenId(named.name)) ?? named;
    owners.set(screenId(named.name), first);
    const isSecondModule = first !== named && named.file.startsWith('screens/');
    if (first.name === named.name && !isSecondModule) return [];
    return [
      {
        file: named.file,
        line: 1,
        column: 1,
        message: `"${named.name}" has the same id as ${first.file}; rename one of them`,
      },
    ];
  });
}

/**
 * Hashed into every build's id. It is not the package's version: a save in mid-fight is set back when the id
 * changes, and an engine update alone must not do that. Changing it would set back every such save.
 */
const BUILD_SALT = '0.1.0';

function buildId(root: string, layoutText: string): string {
  const hash = createHash('sha256').update(BUILD_SALT + layoutText);
  for (const file of ['game.ts', ...filesUnder(root, 'screens').filter(isGameCode)]) {
    hash.update(readFileSync(path.join(root, file), 'utf8').replaceAll('\r\n', '\n'));
  }
  return hash.digest('hex').slice(0, 12);
}

const layouts = createReuse<Project['flags']>();
const actionsOfGame = createReuse<ReturnType<typeof gatherActions>>();

/** Reads the project with modules that the caller keeps open, to read it again or to get fresh copies. */
export async function readProject(root: string, modules: Modules): Promise<LoadedProject> {
  throwFaults(unusableZod(root));
  const exported = await modules
    .load('game.ts')
    .catch((error) => throwFaults([faultOfError(root, error, 'game.ts')]));
  const settings = readGameSettings(root, exported?.default);
  const translations = readTranslations(root, settings.languages);
  const game = { ...settings, languages: translations.languages };
  const screens: ScreenSource[] = [];
  for (const [name, file] of findScreens(root)) screens.push(await readScreen(root, modules, name, file));

  const faults = [
    ...idCollisions(screens),
    ...[...translations.byLanguage.values()].flatMap((each) => each.faults),
  ];
  const rawTables: Record<string, Record<string, unknown>> = Object.fromEntries(
    findJsonNames(root, '_data').map((name) => [name, Object(readStage(root, tableFile(name))?.body.value)]),
  );
  const tables = Object.fromEntries(
    Object.entries(rawTables).map(([name, rows]) => [name, Object.keys(rows)]),
  );
  const stages = Object.fromEntries(screens.map((screen) => [screen.name, screen.stages]));
  const stageJson = new Map(
    screens.flatMap(({ name }) =>
      stages[name].map((stage) => [`${name}/${stage}`, readStage(root, stageFile(name, stage))] as const),
    ),
  );
  const writtenValues = new Map([...stageJson].map(([place, json]) => [place, json?.body.value]));
  const declarations = declaredFlags(
    root,
    screens,
    stageJson,
    { stages, tables, rawTables, marked: (mark) => namesMarked(writtenValues, mark) },
    faults,
  );
  if (game.languages.length > 1) {
    const fault = (message: string): Fault => faultInSource(root, ['game.ts'], 'languages', message);
    declarations.unshift({ name: LANGUAGE_FLAG, flag: languageFlag(game.languages), file: 'game.ts', fault });
  }
  const released = readReleased(root);
  const yarn = convertYarn({
    root,
    stages: screens.flatMap(({ name, definition: screen }) =>
      stages[name].flatMap((stage) => {
        const json = stageJson.get(`${name}/${stage}`);
        return screen && json?.header.$yarn !== undefined ? { screen, json } : [];
      }),
    ),
    people: readStage(root, tableFile('people'))?.body.value,
    declarations,
    released: released.names.at(-1),
  });
  keepConvertedStages(root, yarn.stages, [...Object.values(rawTables), ...writtenValues.values()]);
  declarations.push(...yarn.declarations);
  const stageValues = new Map(
    [...stageJson].map(([place, json]) => {
      const story = json && yarn.stages.get(json.body.file);
      return [place, (story ? story.merged : json)?.body.value];
    }),
  );
  const cells = assignCells(declarations, game.freeCells);
  const layoutText = JSON.stringify(cells.layout);
  // The same object for as long as no flag changes, so that what was worked out from it is kept.
  const layout = layouts(modules, [layoutText], () => cells.layout);

  const entries = screens.map(({ name, file, definition, fault }): [string, ScreenEntry] => {
    const load = async (): Promise<{ default: Screen }> => {
      throwFaults(fault ? [fault] : []);
      return { default: definition! };
    };
    return [name, { folder: folderOf(file), stages: stages[name], load }];
  });
  const today = namesToday({ game, flags: layout, stages, stageValues, declarations }, released.release + 1);
  const history = [...released.names, today];
  const project: Project = {
    game,
    build: buildId(root, layoutText),
    release: released.release,
    updates: updatesOf(history),
    catalogs: translations.catalogs && createCatalogs(game.languages[0], translations.catalogs),
    flags: layout,
    abridging: abridgingOf(declarations),
    // It searches all of the code, which is run afresh whenever any of it changes.
    ...actionsOfGame(
      Object(exported),
      screens.map(({ definition }) => definition),
      () =>
        gatherActions(
          game,
          screens.map((screen) => screen.definition),
          (screen) =>
            screens[screen].code.map((file) => readFileSync(path.join(root, file), 'utf8')).join('\n'),
        ),
    ),
    screens: Object.fromEntries(entries),
    tables,
  };
  faults.push(...yarn.faults, ...cells.faults);
  return { root, project, screens, declarations, stageValues, yarn, history, translations, faults };
}

/** `readStage`, with a stage's Yarn among its events. */
export function readLoadedStage({ root, yarn }: LoadedProject, file: string): SplitStage | undefined {
  return yarn.stages.get(file)?.merged ?? readStage(root, file);
}

/** The nearest folder at or above `start` that has a `game.ts`. */
export function findRoot(start: string): string {
  for (let folder = path.resolve(start); ; folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, 'game.ts'))) return realpathSync(folder);
    if (folder === path.dirname(folder))
      throw new Error(`no game.ts in ${path.resolve(start)}; "gameflag new DIR" makes a project`);
  }
}

export async function loadProject(start: string): Promise<LoadedProject> {
  const root = findRoot(start);
  const modules = await openModules(root);
  try {
    return await readProject(root, modules);
  } finally {
    await modules.close();
  }
}
