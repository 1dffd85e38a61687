import { readFileSync } from 'node:fs';
import path from 'node:path';
import { destinationOf, exitsOf } from '../check/flow.ts';
import type { LoadedProject } from '../project/load-project.ts';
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

/**
 * The source of `virtual:gameflag`: the project as data, with one lazy import for each screen. In a build,
 * the updates come later too, since only an old save needs them, and a large game's names are a file of their own.
 */
export function manifestSource(loaded: LoadedProject, isBuild: boolean = false): string {
  const { project, screens } = loaded;
  // The page learns of `offline` from a tag, so the setting need not add to the first download.
  const game = { ...project.game, offline: undefined, shipAsIs: undefined };
  const { screens: entries, updates, flags, ...data } = { ...project, game, catalogs: undefined };
  const names = isBuild ? namesFile(project) : undefined;
  const history =
    isBuild && updates.length > 0
      ? `fetchUpdates: async () => (project.updates = (await import('${UPDATES_ID}')).default)`
      : `updates: ${JSON.stringify(updates)}`;
  const screenSources = screens.map(({ name, file }): string => {
    const { folder, stages } = entries[name];
    const load = `() => import(${JSON.stringify(`/${file}`)})`;
    const list = names ? `names.stages[${JSON.stringify(name)}]` : JSON.stringify(stages);
    const hasList = isBuild && stageLists(loaded).has(name) ? ' hasList: true,' : '';
    return `[${JSON.stringify(name)}]: { folder: ${JSON.stringify(folder)}, stages: ${list},${hasList} next: ${JSON.stringify(isBuild ? likelyNext(loaded, name) : [])}, load: ${load} }`;
  });
  return [
    ...(names ? [`const names = await (await fetch(${JSON.stringify(names.file)})).json();`] : []),
    `const project = { ...${JSON.stringify(data)}, flags: ${names ? 'names.flags' : JSON.stringify(flags)}, ${history}, screens: { ${screenSources.join(', ')} } };`,
    // Migrations are code, so they come from the module itself.
    "import game from '/game.ts';",
    ...(['migrations', 'keepMigrations'] as const)
      .filter((key) => Object.keys(project.game[key]).length > 0)
      .map((key) => `project.game.${key} = game.${key};`),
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
