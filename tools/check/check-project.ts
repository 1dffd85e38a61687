// Everything that can be known to be wrong with a game without playing it.

import path from 'node:path';
import { normalizePath } from 'vite';
import { stageFile } from '../../runtime/project/project.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { isGameCode } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { ignoredZod } from '../project/zod-version.ts';
import { checkReleases } from '../release/check-releases.ts';
import { reachedFrom } from '../source/imports.ts';
import { createTracer } from '../source/origins.ts';
import { readSource } from '../source/source.ts';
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

export async function checkProject(loaded: LoadedProject, options: CheckOptions = {}): Promise<Fault[]> {
  const { root, screens } = loaded;
  const { only, withoutGame = false } = options;
  const changed = only?.map((file) => normalizePath(path.relative(root, path.resolve(root, file))));
  const found = [loaded.faults, checkStageFolders(loaded)];
  if (!withoutGame) found.push(checkGameNames(loaded), checkActions(loaded));
  const heard: HeardTexts = new Map();
  const isTranslated = loaded.project.game.languages.length > 1 || loaded.translations.byLanguage.size > 0;
  const listening = isTranslated ? listenForTexts(loaded, heard) : loaded;
  for (const screen of screens) {
    const stages = changed ? stagesToLoad(loaded, screen, changed) : screen.stages;
    if (screen.fault) found.push([screen.fault]);
    if (stages) found.push(await checkStages(listening, screen, stages));
  }

  const code = new Map(screens.map((screen) => [screen, reachedFrom(root, screen.file)]));
  const imported = [...code.values()].flat();
  const sources = [
    ...new Set([
      ...imported,
      ...screens.flatMap((screen) => screen.code).map((file) => readSource(root, file)),
    ]),
  ];
  const trace = createTracer(root, sources);
  found.push(
    ...sources.map((source) => checkCode(loaded, source)),
    ...sources.map((source) => checkCommonMistakes(loaded, source, withoutGame)),
    ...sources.map((source) => checkIndirectState(root, trace, source)),
    ...sources.map((source) => checkComparators(trace, source)),
    ...[...sources, readSource(root, 'game.ts')].map((source) => checkDynamicImports(root, source)),
    checkLiteralNames(loaded, code, withoutGame),
    ...screens.map((screen) => checkLabelIds(loaded, screen, code.get(screen)!)),
  );
  if (!changed)
    found.push(
      loaded.yarn.warnings,
      ignoredZod(root),
      ...screens.map((screen) => checkKeyOrder(root, screen)),
    );
  // A screen that did not load may hold the very jump or use that seems to be missing.
  if (!changed && !withoutGame && screens.every((screen) => screen.definition))
    found.push(
      unreachableScreens(loaded),
      unusedFlags(loaded, sources),
      unusedYarnFiles(loaded),
      loaded.translations.faults,
      isTranslated ? checkTranslations(loaded, heard) : [],
      checkVoices(loaded, sources),
      loaded.faults.length > 0 ? [] : checkReleases(loaded),
    );
  return sortFaults(found.flat());
}
