// Loads a screen the way that the runner does, so that each message is the one a browser would show.

import { setImmediate } from 'node:timers/promises';
import { fileOf } from '../../runtime/assets/asset.ts';
import { loadAssets } from '../../runtime/loading/load-assets.ts';
import type { ScreenData } from '../../runtime/loading/load-data.ts';
import type { Place } from '../../runtime/project/places.ts';
import { loadScreen } from '../../runtime/runner/load-screen.ts';
import { createResources } from '../../runtime/assets/resources.ts';
import { type Fault, faultsOf } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { reachedFrom } from '../source/imports.ts';
import { keyOf, type Node, stringOf } from '../source/source.ts';
import { createOwnCheck } from './own-check.ts';

export async function checkStages(
  loaded: LoadedProject,
  screen: ScreenSource,
  stages: readonly string[],
): Promise<Fault[]> {
  const { root, project } = loaded;
  const { name, definition } = screen;
  if (!definition) return [];
  const host = createNodeHost(root);
  const resources = createResources(host);
  function faultAt(isPlace: (node: Node) => boolean, message: string): Fault {
    for (const source of reachedFrom(root, screen.file)) {
      const node = source.nodes.find(isPlace);
      if (node) return source.fault('key' in node ? node.key : node, message);
    }
    return faultInSource(root, [screen.file], 'export default', message);
  }
  const isKey = (node: Node, key: string): boolean => node.type === 'Property' && keyOf(node) === key;

  const { assets = {}, stageLists = {} } = definition;
  const { failures } = await loadAssets(resources, project.screens[name].folder, assets);
  const faults = [...failures].flatMap(([asset, error]) =>
    faultsOf(error, (message) => faultAt((node) => stringOf(node) === fileOf(assets[asset]), message)),
  );
  for (const owner of Object.keys(stageLists).filter((each) => !Object.hasOwn(project.screens, each))) {
    if (!Object.hasOwn(project.game.redirects, owner))
      faults.push(
        faultAt((node) => isKey(node, owner), noSuch('screen', owner, Object.keys(project.screens))),
      );
  }

  const reported = new Set([...failures.values()].map((error) => error.message));
  const load = async (place: Place): Promise<ScreenData | undefined> =>
    (await loadScreen(project, host, resources, place, true)).data;
  const checkStage = createOwnCheck(loaded, screen, load);
  for (const stage of definition.stage && screen.stages.length > 0 ? stages : ['']) {
    // Lets a dev server answer its page between stages.
    await setImmediate();
    try {
      faults.push(...(await checkStage(stage)));
    } catch (error) {
      if (reported.has((error as Error)?.message)) continue;
      faults.push(...faultsOf(error, (message) => faultAt((node) => isKey(node, 'stage'), message)));
    }
  }
  return faults;
}
