import type { Project, ScreenEntry } from '../../runtime/project/project.ts';

/** The same project, but its screens' modules come from `load`, which is given the original entry. */
export function withScreenLoader(
  project: Project,
  load: (entry: ScreenEntry, name: string) => ReturnType<ScreenEntry['load']>,
): Project {
  const screens = Object.entries(project.screens).map(([name, entry]): [string, ScreenEntry] => [
    name,
    { ...entry, load: () => load(entry, name) },
  ]);
  return { ...project, screens: Object.fromEntries(screens) };
}
