// Everything that can be known to be wrong with a game without playing it.

import path from 'node:path';
import { normalizePath } from 'vite';
import { stageFile } from '../../runtime/project/project.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { checkAssets } from '../media/check-assets.ts';
import { isGameCode } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { createReuse } from '../project/reuse.ts';
import { ignoredZod } from '../project/zod-version.ts';
import { checkReleases } from '../release/check-releases.ts';
import { reachedFrom } from '../source/imports.ts';
import { createTracer } from '../source/origins.ts';
import { readSource, type Source } from '../source/source.ts';
import { checkTranslations } from '../translate/check-translations.ts';
import { type HeardTexts, listenForTexts } from '../translate/stage-texts.ts';
import { checkVoices } from '../voice/check-voices.ts';
import { checkActions } from './check-actions.ts';
import { checkCode } from './check-code.ts';
import { checkGameNames, checkStageFolders } from './check-layout.ts';
import { checkStages } from './check-stages.ts';
import { checkCommonMistakes } from './common-mistakes.ts';
import { checkComparators } from './comparators.ts';
import { checkDynamicImports } from './dynamic-imports.ts';
import { checkIndirectState } from './indirect-state.ts';
import { checkKeyOrder } from './key-order.ts';
import { checkLabelIds } from './label-ids.ts';
import { checkLiteralNames } from './literal-names.ts';
import { unreachableScreens, unusedFlags, unusedYarnFiles } from './unused.ts';

export interface CheckOptions {
  /**
   * Changed files, absolute or from the root. Only the stages that they can affect are loaded, and warnings
   * are left out.
   */
  only?: string[];
  /** `game.ts` did not load, so the checks that need its settings are skipped. */
  withoutGame?: boolean;
  /** Gets every file that a screen or a stage loads, or the source that it is converted from. */
  reads?: Set<string>;
}

/** Sorts faults by file and line, and drops repeats, which come from files that several screens share. */
export function sortFaults(faults: Fault[]): Fault[] {
  const unique = new Map(
    faults.map((each) => [[each.file, each.line, each.column, each.message].join(), each]),
  );
  return [...unique.values()].toSorted((a, b) =>
    a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1,
  );
}

/** The screen's stages that the changed files can affect, or undefined if they cannot affect the screen. */
function stagesToLoad(loaded: LoadedProject, screen: ScreenSource, changed: string[]): string[] | undefined {
  const affects = (file: string): boolean => {
    const owner = loaded.screens.find(({ name, stages }) =>
      stages.some((each) => stageFile(name, each) === file),
    );
    if (owner) return Object.hasOwn(screen.definition?.stageLists ?? {}, owner.name);
    // Any screen may use a picture, a table or a file that was just deleted.
    const isPrivateCode = isGameCode(file) && loaded.screens.some(({ code }) => code.includes(file));
    return !isPrivateCode || screen.code.includes(file);
  };
  if (changed.some(affects)) return screen.stages;
  const edited = screen.stages.filter((stage) => changed.includes(stageFile(screen.name, stage)));
  return edited.length > 0 ? edited : undefined;
}

/** A tracer remembers what it has followed, which is most of the time that the checks of code take. */
const tracers = createReuse<ReturnType<typeof createTracer>>();

function isTranslated({ project, translations }: LoadedProject): boolean {
  return project.game.languages.length > 1 || translations.byLanguage.size > 0;
}

/** Every check but the loading of stages, one at a time. `heard` has the texts that loading them met. */
export function* checkAcrossFiles(
  loaded: LoadedProject,
  heard: HeardTexts,
  options: CheckOptions = {},
): Generator<Fault[]> {
  const { root, screens } = loaded;
  const { only, withoutGame = false } = options;
  yield checkStageFolders(loaded);
  if (!withoutGame) yield [...checkGameNames(loaded), ...checkActions(loaded)];
  const code = new Map<ScreenSource, Source[]>();
  for (const screen of screens) {
    code.set(screen, reachedFrom(root, screen.file));
    yield checkLabelIds(loaded, screen, code.get(screen)!);
  }
  const ownFiles = [...new Set(screens.flatMap((screen) => screen.code))];
  const sources = [
    ...new Set([...[...code.values()].flat(), ...ownFiles.map((file) => readSource(root, file))]),
  ];
  const trace = tracers(screens[0]?.definition ?? loaded, sources, () => createTracer(root, sources));
  for (const source of sources)
    yield [
      ...checkCode(loaded, source),
      ...checkCommonMistakes(loaded, source, withoutGame),
      ...checkIndirectState(root, trace, source),
      ...checkComparators(trace, source),
      ...checkDynamicImports(root, source),
    ];
  yield checkDynamicImports(root, readSource(root, 'game.ts'));
  yield checkLiteralNames(loaded, code, withoutGame);
  if (only) return;
  yield checkAssets(loaded);
  yield [...loaded.yarn.warnings, ...ignoredZod(root)];
  for (const screen of screens) yield checkKeyOrder(root, screen);
  // A screen that did not load may hold the very jump or use that seems to be missing.
  if (withoutGame || !screens.every((screen) => screen.definition)) return;
  yield unreachableScreens(loaded);
  yield unusedFlags(loaded, sources);
  yield [...unusedYarnFiles(loaded), ...loaded.translations.faults];
  if (isTranslated(loaded)) yield checkTranslations(loaded, heard);
  yield checkVoices(loaded, sources);
  if (loaded.faults.length === 0) yield checkReleases(loaded);
}

export async function checkProject(loaded: LoadedProject, options: CheckOptions = {}): Promise<Fault[]> {
  const { root, screens } = loaded;
  const changed = options.only?.map((file) => normalizePath(path.relative(root, path.resolve(root, file))));
  const found = [loaded.faults];
  const heard: HeardTexts = new Map();
  const listening = listenForTexts(loaded, heard);
  for (const screen of screens) {
    const stages = changed ? stagesToLoad(loaded, screen, changed) : screen.stages;
    if (screen.fault) found.push([screen.fault]);
    if (stages) found.push(await checkStages(listening, screen, stages, options.reads));
  }
  return sortFaults([...found, ...checkAcrossFiles(loaded, heard, options)].flat());
}
