import { readFileSync } from 'node:fs';
import path from 'node:path';
import { destinationOf, exitsOf } from '../check/flow.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { ownModule } from '../project/own-package.ts';
import { catalogLines } from './catalog-files.ts';
import { namesFile, stageLists } from './stage-indexes.ts';
import { voiceFiles } from '../voice/voice-files.ts';

export const MANIFEST_ID = 'virtual:gameflag';

const UPDATES_ID = `${MANIFEST_ID}-updates`;
const VOICES_ID = `${MANIFEST_ID}-voices`;

const MOST_FETCHED_AHEAD = 2;

/**
 * The screens to fetch ahead: the first that this screen's code names, since a menu lists its main choice
 * first.
 */
function likelyNext(loaded: LoadedProject, screen: string): string[] {
  const { project } = loaded;
  const names = exitsOf(loaded, screen).flatMap((exit) => destinationOf(project, exit.screen)?.screen ?? []);
  return [...new Set(names)]
    .filter((name) => name !== screen && name !== project.game.firstScreen)
    .slice(0, MOST_FETCHED_AHEAD);
}

/** Nothing for a game with no dialogue. In a build the list of voices, which can be long, comes later. */
function readingSource({ root, screens }: LoadedProject, isBuild: boolean): string[] {
  const makesDialogue = (file: string): boolean =>
    readFileSync(path.join(root, file), 'utf8').includes('createDialogue');
  const voices = voiceFiles(root);
  const list = isBuild ? `(await import('${VOICES_ID}')).default` : JSON.stringify(voices);
  return [
    ...(screens.some(({ code }) => code.some(makesDialogue)) ? ['project.hasDialogue = true;'] : []),
    ...(voices.length > 0 ? [`project.fetchVoices = async () => ${list};`] : []),
  ];
}

function stageListSource(loaded: LoadedProject): string[] {
  const owners = [...stageLists(loaded).keys()];
  if (owners.length === 0) return [];
  return [
    `import { readStageList } from ${JSON.stringify(ownModule('runtime/loading/read-stage-list'))};`,
    ...owners.map((screen) => `project.screens[${JSON.stringify(screen)}].readList = readStageList;`),
  ];
}

/** Not a top-level `await`, with which the bundler would split the entry script into dozens of files. */
function namesSource(file: string): string {
  return `project.whenComplete = fetch(${JSON.stringify(file)}).then((response) => response.json()).then(({ flags, stages }) => {
  project.flags = flags;
  for (const name in stages) project.screens[name].stages = stages[name];
});`;
}

/**
 * The source of `virtual:gameflag`: the project as data, with one lazy import for each screen. In a build,
 * the updates come later too, since only an old save needs them, and a large game's names are a file of their own.
 */
export function manifestSource(loaded: LoadedProject, isBuild: boolean = false): string {
  const { project, screens } = loaded;
  // The page learns of `offline` from a tag, so the setting need not add to the first download.
  const game = { ...project.game, offline: undefined, shipAsIs: undefined };
  const names = isBuild ? namesFile(project) : undefined;
  const flags = names ? undefined : project.flags;
  const { screens: entries, updates, ...data } = { ...project, game, flags, catalogs: undefined };
  const history =
    isBuild && updates.length > 0
      ? `fetchUpdates: async () => (project.updates = (await import('${UPDATES_ID}')).default)`
      : `updates: ${JSON.stringify(updates)}`;
  const screenSources = screens.map(({ name, file }): string => {
    const { folder, stages } = entries[name];
    const load = `() => import(${JSON.stringify(`/${file}`)})`;
    const list = names ? '' : ` stages: ${JSON.stringify(stages)},`;
    return `[${JSON.stringify(name)}]: { folder: ${JSON.stringify(folder)},${list} next: ${JSON.stringify(isBuild ? likelyNext(loaded, name) : [])}, load: ${load} }`;
  });
  return [
    `const project = { ...${JSON.stringify(data)}, ${history}, screens: { ${screenSources.join(', ')} } };`,
    ...(names ? [namesSource(names.file)] : []),
    // Migrations are code, so they come from the module itself.
    "import game from '/game.ts';",
    ...(['migrations', 'keepMigrations'] as const)
      .filter((key) => Object.keys(project.game[key]).length > 0)
      .map((key) => `project.game.${key} = game.${key};`),
    ...(isBuild ? stageListSource(loaded) : []),
    ...catalogLines(loaded),
    ...readingSource(loaded, isBuild),
    'export default project;',
    // zod would otherwise probe for `eval`, which a strict Content-Security-Policy reports.
    '(globalThis.__zod_globalConfig ??= {}).jitless = true;',
  ].join('\n');
}

/** The source of any virtual module of a build. */
export function builtSource(loaded: LoadedProject, id: string): string {
  if (id.endsWith(VOICES_ID)) return `export default ${JSON.stringify(voiceFiles(loaded.root))};`;
  return id.endsWith(UPDATES_ID)
    ? `export default ${JSON.stringify(loaded.project.updates)};`
    : manifestSource(loaded, true);
}

export const resolveManifest = {
  filter: { id: /^virtual:gameflag(-updates|-voices)?$/ },
  handler: (id: string): string => `\0${id}`,
};

export const MANIFEST_FILTER = { id: new RegExp(`^\0(${MANIFEST_ID}|${UPDATES_ID}|${VOICES_ID})$`) };
