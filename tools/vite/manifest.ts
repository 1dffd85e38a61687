import type { LoadedProject } from '../project/load-project.ts';

export const MANIFEST_ID = 'virtual:gameflag';

/** The source of `virtual:gameflag`: the project as data, with one lazy import for each screen. */
export function manifestSource({ project, screens }: LoadedProject): string {
  const { screens: entries, ...data } = project;
  const screenSources = screens.map(({ name, file }): string => {
    const { folder, stages } = entries[name];
    const load = `() => import(${JSON.stringify(`/${file}`)})`;
    return `[${JSON.stringify(name)}]: { folder: ${JSON.stringify(folder)}, stages: ${JSON.stringify(stages)}, load: ${load} }`;
  });
  return [
    `const project = { ...${JSON.stringify(data)}, screens: { ${screenSources.join(', ')} } };`,
    // Migrations are code, so they come from the module itself.
    "import game from '/game.ts';",
    'Object.assign(project.game, { migrations: game.migrations ?? {}, keepMigrations: game.keepMigrations ?? {} });',
    'export default project;',
    // zod would otherwise probe for `eval`, which a strict Content-Security-Policy reports.
    '(globalThis.__zod_globalConfig ??= {}).jitless = true;',
  ].join('\n');
}

export const resolveManifest = {
  filter: { id: /^virtual:gameflag$/ },
  handler: (id: string): string => `\0${id}`,
};

export const MANIFEST_FILTER = { id: new RegExp(`^\0${MANIFEST_ID}$`) };
