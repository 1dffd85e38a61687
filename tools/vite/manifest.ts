import type { LoadedProject } from '../project/load-project.ts';
import { ownModule } from '../project/own-package.ts';

export const MANIFEST_ID = 'virtual:gameflag';

/** The source of `virtual:gameflag`: the project as data, with one lazy import for each screen. */
export function manifestSource({ project, screens }: LoadedProject, isDev: boolean): string {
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
    ...(isDev
      ? [
          `import { startInDev } from ${JSON.stringify(ownModule('tools/dev/start-in-dev'))};`,
          'project.startInDev = startInDev;',
        ]
      : []),
  ].join('\n');
}
