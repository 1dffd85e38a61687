// What a page has to download before it can show the first screen.

import { isSound } from '../../runtime/assets/asset.ts';
import { createResources } from '../../runtime/assets/resources.ts';
import { placeNamed } from '../../runtime/project/places.ts';
import { stageFile, stageListFile } from '../../runtime/project/project.ts';
import { loadScreenFiles } from '../../runtime/runner/load-screen.ts';
import { CONVERTED_MARK } from '../../runtime/stages/converted.ts';
import { sourceOf } from '../convert/project-files.ts';
import { createNodeHost } from '../headless/node-host.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { ownModule } from '../project/own-package.ts';
import { stageLists } from './stage-indexes.ts';

export interface FirstScreen {
  /** Stages, tables, pictures and sounds, as the game asks for them. */
  files: string[];
  /** The source files that it reaches through `import()`. */
  modules: string[];
}

/** Any JSON that is not a stage, a table, a list of stages or a converted file. */
function isAseprite(file: string): boolean {
  return /\.json$/i.test(file) && !/^stages(\/[^/]+){1,2}$/.test(file) && sourceOf(file) === undefined;
}

/** Loads the screen as a page would, and notes what it reads. */
export async function firstScreenOf(loaded: LoadedProject): Promise<FirstScreen> {
  const { root, project, screens } = loaded;
  const place = placeNamed(project, project.game.firstScreen);
  const read = new Set<string>();
  const host = createNodeHost(root);
  const resources = createResources({ ...host, read: (file) => (read.add(file), host.read(file)) });
  const { definition, data } = await loadScreenFiles(project, resources, place);

  for (const owner of Object.keys(definition.stageLists ?? {})) {
    if (!stageLists(loaded).has(owner)) continue;
    read.add(stageListFile(owner));
    for (const stage of project.screens[owner].stages)
      if (owner !== place.screen || stage !== place.stage) read.delete(stageFile(owner, stage));
  }

  const files = [...read].toSorted();
  const engineModules = {
    'runtime/loading/load-data': !!data,
    'runtime/loading/aseprite/load-aseprite': files.some(isAseprite),
    'runtime/stages/yarn-events': read.has(`${stageFile(place.screen, place.stage)}${CONVERTED_MARK}.json`),
    'runtime/browser/sound/speakers': files.some(isSound),
    'runtime/browser/picture/smoothing': !!project.game.smooth,
  };
  return {
    files,
    modules: [
      `/${screens.find(({ name }) => name === place.screen)!.file}`,
      ...Object.entries(engineModules).flatMap(([name, isNeeded]) => (isNeeded ? ownModule(name) : [])),
    ],
  };
}
