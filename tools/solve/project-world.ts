// Loads every stage of the screens that declare their outcomes.

import { createResources } from '../../runtime/assets/resources.ts';
import { memo } from '../../runtime/caching/memo.ts';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import { flagPaths, readFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { dateFlags } from '../../runtime/input/date.ts';
import { placeNamed } from '../../runtime/project/places.ts';
import { type Project, tableFile } from '../../runtime/project/project.ts';
import { loadScreen } from '../../runtime/runner/load-screen.ts';
import { LANGUAGE_FLAG } from '../../runtime/text/localize.ts';
import { createShortcuts } from '../check/shortcuts.ts';
import { createContexts } from '../headless/contexts.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { readStage } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import type { FlagSource, Sight } from './graph/graph.ts';
import type { Scene, World } from './graph/scene.ts';
import { sceneOf } from './load-scene.ts';

/** The host writes these, whatever the screen. */
export const HOST_FLAGS: readonly string[] = [LANGUAGE_FLAG, ...Object.keys(dateFlags())];

export function flagsOf({ flags: layout }: Project, gameflag: Int32Array): FlagSource {
  const [start, fresh] = [gameflag, freshArray(layout, 1)].map((cells) => viewFlags(cells, layout));
  const paths = new Set(flagPaths(start));
  return {
    describe: (path) => (paths.has(path) ? layout[path.split('.', 1)[0]] : undefined),
    start: (path) => readFlag(start, path),
    inNewGame: (path) => readFlag(fresh, path),
  };
}

function itemsOf({ root, project }: LoadedProject, scenes: readonly Scene[]): Map<string, Sight> {
  const items = new Map<string, Sight>();
  for (const table of new Set(scenes.map(({ inventory }) => inventory)))
    for (const row of Object.hasOwn(project.flags, table) ? (project.tables[table] ?? []) : []) {
      const { file, line, column } = readStage(root, tableFile(table))!.body.faultAt([row], '', 'key');
      items.set(`${table}.${row}`, { kind: 'item', text: row, site: () => ({ file, line, column }) });
    }
  return items;
}

/** The player's own flags that the host, or another mode of the game, may have written. */
function changedOutside({ screens }: LoadedProject): string[] {
  const ofOtherModes = screens
    .filter(({ definition }) => definition!.outcomes === 'outside')
    .flatMap(({ definition }) => Object.entries(definition!.flags ?? {}))
    .flatMap(([name, { keep }]) => (keep ? name : []));
  return [...HOST_FLAGS, ...ofOtherModes];
}

/** Play starts with the flags of `gameflag`. `onStage` is told how many have been loaded. */
export async function loadWorld(
  loaded: LoadedProject,
  gameflag: Int32Array,
  onStage?: (count: number) => void,
): Promise<World> {
  const { root, project, screens } = loaded;
  throwFaults([...loaded.faults, ...screens.flatMap(({ fault }) => fault ?? [])]);
  const host = createNodeHost(root);
  const resources = createResources(host);
  const contextFor = createContexts(project, host, gameflag.slice());
  const scenes = new Map<string, Scene>();
  for (const { name: screen, stages, definition } of screens) {
    if (typeof definition!.outcomes !== 'function') continue;
    const shortcuts = createShortcuts();
    for (const stage of stages.length > 0 ? stages : ['']) {
      const one = await loadScreen(project, host, resources, { screen, stage }, false, shortcuts);
      onStage?.(scenes.set(`${screen}/${stage}`, sceneOf(loaded, one, contextFor(one))).size);
    }
  }
  const declared = [...scenes.values()];

  function sceneAt(screen: string, stage?: string): Scene {
    const place = placeNamed(project, screen, stage);
    const { definition } = screens.find(({ name }) => name === place.screen)!;
    return memo(scenes, `${place.screen}/${place.stage}`, () =>
      sceneOf(loaded, { ...place, definition: definition! }),
    );
  }

  const asked = new Map<string, Scene>();
  return {
    flags: flagsOf(project, gameflag),
    first: placeNamed(project, project.game.firstScreen),
    sceneAt: (screen, stage = '') => memo(asked, `${screen}/${stage}`, () => sceneAt(screen, stage)),
    scenes: declared,
    items: itemsOf(loaded, declared),
    changedOutside: changedOutside(loaded),
  };
}
