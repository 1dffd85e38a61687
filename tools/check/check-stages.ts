// Loads a screen the way that the runner does, so that each message is the one a browser would show.

import { fileOf } from '../../runtime/assets/asset.ts';
import { loadAssets } from '../../runtime/loading/load-assets.ts';
import type { ScreenData } from '../../runtime/loading/load-data.ts';
import type { Place } from '../../runtime/project/places.ts';
import { loadScreenFiles } from '../../runtime/runner/load-screen.ts';
import { createResources, type Resources } from '../../runtime/assets/resources.ts';
import { type Fault, faultsOf } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { stageFile } from '../../runtime/project/project.ts';
import { memo } from '../../runtime/caching/memo.ts';
import { sourceOf } from '../convert/project-files.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { reachedFrom } from '../source/imports.ts';
import { keyOf, type Node, stringOf } from '../source/source.ts';
import { runOwnCheck } from './own-check.ts';
import { createShortcuts } from './shortcuts.ts';

export interface StageResult {
  faults: Fault[];
  /** The files that were read for it, and for the other stages that its screen's `check` asked about. */
  reads: ReadonlySet<string>;
}

/** A screen with no stages is loaded once, as the stage `''`. */
export function stagesToCheck(
  { definition, stages }: ScreenSource,
  among: readonly string[] = stages,
): readonly string[] {
  if (!definition) return [];
  return definition.stage && stages.length > 0 ? among : [''];
}

/** Adds to `reads` each file that is asked for, or the source that it is converted from. */
function noting(resources: Resources, reads: Set<string>): Resources {
  const note =
    <Value>(load: (file: string) => Value) =>
    (file: string): Value => {
      reads.add(sourceOf(file) ?? file);
      return load(file);
    };
  return {
    ...resources,
    bytes: note(resources.bytes),
    picture: note(resources.picture),
    sound: note(resources.sound),
  };
}

export function createStageChecker(
  loaded: LoadedProject,
  screen: ScreenSource,
): (stage: string) => Promise<StageResult> {
  const { root, project } = loaded;
  const { name, definition } = screen;
  const resources = createResources(createNodeHost(root));
  const shortcuts = createShortcuts();
  function faultAt(isPlace: (node: Node) => boolean, message: string): Fault {
    for (const source of reachedFrom(root, screen.file)) {
      const node = source.nodes.find(isPlace);
      if (node) return source.fault('key' in node ? node.key : node, message);
    }
    return faultInSource(root, [screen.file], 'export default', message);
  }
  const isKey = (node: Node, key: string): boolean => node.type === 'Property' && keyOf(node) === key;

  const { assets = {}, stageLists = {} } = definition ?? {};
  async function checkScreen(): Promise<{ faults: Fault[]; reported: Set<string> }> {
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
    return { faults, reported: new Set([...failures.values()].map((error) => error.message)) };
  }

  /** By the stage's file. One stage's `check` may ask for another, which is then not loaded twice. */
  const loads = new Map<string, { data: Promise<ScreenData | undefined>; reads: Set<string> }>();
  function loadOnce(place: Place): NonNullable<ReturnType<typeof loads.get>> {
    return memo(loads, stageFile(place.screen, place.stage), () => {
      const reads = new Set<string>();
      const loading = loadScreenFiles(project, noting(resources, reads), place, true, shortcuts);
      return { reads, data: loading.then(({ data }) => data) };
    });
  }

  let ofScreen: ReturnType<typeof checkScreen> | undefined;
  return async (stage): Promise<StageResult> => {
    const { faults, reported } = await (ofScreen ??= checkScreen());
    const used: ReadonlySet<string>[] = [];
    function load(place: Place): Promise<ScreenData | undefined> {
      const { data, reads } = loadOnce(place);
      used.push(reads);
      return data;
    }
    const own = await runOwnCheck(loaded, screen, stage, load).catch((error) =>
      reported.has(error?.message)
        ? []
        : faultsOf(error, (message) => faultAt((node) => isKey(node, 'stage'), message)),
    );
    return { faults: [...faults, ...own], reads: new Set(used.flatMap((reads) => [...reads])) };
  };
}

export async function checkStages(
  loaded: LoadedProject,
  screen: ScreenSource,
  stages: readonly string[],
  reads?: Set<string>,
): Promise<Fault[]> {
  const check = createStageChecker(loaded, screen);
  const faults = new Set<Fault>();
  for (const stage of stagesToCheck(screen, stages)) {
    const result = await check(stage);
    for (const fault of result.faults) faults.add(fault);
    for (const file of result.reads) reads?.add(file);
  }
  return [...faults];
}
