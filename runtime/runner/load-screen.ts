import { loadAssets, type LoadedAssets } from '../loading/load-assets.ts';
import { packSprites, type Sprites } from '../drawing/sprites.ts';
import type { Screen } from '../screen/define-screen.ts';
import type { ScreenData, Shortcuts } from '../loading/load-data.ts';
import type { Host, Sound } from '../assets/host.ts';
import type { Place } from '../project/places.ts';
import type { Project } from '../project/project.ts';
import type { Resources } from '../assets/resources.ts';

export interface LoadedScreen extends Place {
  definition: Screen;
  /** Absent for a screen that reads no JSON. */
  data?: ScreenData;
  sprites: Sprites;
  sounds: ReadonlyMap<string, Sound>;
}

/** Imports the module, then loads its assets, and loads and checks its stage. This is all that can fail. */
export async function loadScreenFiles(
  project: Project,
  resources: Resources,
  place: Place,
  wantsWarnings: boolean = false,
  shortcuts?: Shortcuts,
): Promise<Omit<LoadedScreen, 'sprites'> & Pick<LoadedAssets, 'sheets'>> {
  const entry = project.screens[place.screen];
  const definition = (await entry.load()).default;
  const screenAssets = loadAssets(resources, entry.folder, definition.assets ?? {});
  let data: ScreenData | undefined;
  if (definition.stage || definition.tables || definition.stageLists) {
    // The JSON reader and zod are fetched only by a screen that needs them.
    const { loadData } = shortcuts ?? (await import('../loading/load-data.ts'));
    data = await loadData({
      project,
      resources,
      place,
      screen: definition,
      screenAssets,
      wantsWarnings,
      shortcuts,
    });
  }
  const { sheets, sounds, failures } = data?.assets ?? (await screenAssets);
  for (const error of failures.values()) throw error;
  return { ...place, definition, data, sounds, sheets };
}

export async function loadScreen(
  project: Project,
  host: Host,
  ...rest: [resources: Resources, place: Place, wantsWarnings?: boolean, shortcuts?: Shortcuts]
): Promise<LoadedScreen> {
  const loaded = await loadScreenFiles(project, ...rest);
  return { ...loaded, sprites: packSprites(loaded.sheets, host.whitePixel) };
}
