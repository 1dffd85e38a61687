// The dev server's `check`. It keeps each stage's faults until a file that the stage read has changed, and it
// reports as it goes, starting with the stages that were just edited.

import type { Fault } from '../../runtime/faults/fault.ts';
import { stageFile } from '../../runtime/project/project.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { isYarn } from '../project/yarn-files.ts';
import { type HeardTexts, listenForTexts } from '../translate/stage-texts.ts';
import { checkAcrossFiles, sortFaults } from './check-project.ts';
import { createStageChecker, type StageResult, stagesToCheck } from './check-stages.ts';
import { compareNames, mentions } from './name-changes.ts';

interface Kept extends StageResult {
  /** The stage's converted Yarn, which an edit to another stage can change. */
  yarn: unknown;
  isStale?: boolean;
}

/** The first few stages are the edited one and its neighbours. */
const REPORTED_AT_ONCE = 5;
const REPORT_EVERY_MS = 300;

export class Rechecker {
  /** By the stage's file. */
  readonly #stages = new Map<string, Kept>();
  readonly #changed = new Set<string>();
  readonly #heard: HeardTexts = new Map();
  #acrossFiles: Fault[] = [];
  #last: LoadedProject | undefined;

  noteChanged(files: Iterable<string>): void {
    for (const file of files) this.#changed.add(file);
  }

  /** Yields all the faults known so far. It may be left at any `yield`, and the next run carries on from there. */
  async *checkStages(loaded: LoadedProject): AsyncGenerator<Fault[] | undefined> {
    const edited = this.#markStale(loaded);
    const listening = listenForTexts(loaded, this.#heard);
    const jobs = loaded.screens.flatMap((screen) => {
      const check = createStageChecker(listening, screen);
      return stagesToCheck(screen).map((stage) => ({
        file: stageFile(screen.name, stage),
        run: () => check(stage),
      }));
    });
    const files = new Set(jobs.map(({ file }) => file));
    for (const file of this.#stages.keys()) if (!files.has(file)) this.#forget(file);
    const due = jobs.filter(({ file }) => this.#stages.get(file)?.isStale ?? true);
    let reportedAt = performance.now();
    // A level select reads every stage, and must not hold up the one that was edited.
    const sizeOf = (file: string): number => this.#stages.get(file)?.reads.size ?? 0;
    const first = due
      .filter(({ file }) => edited.has(file))
      .toSorted((a, b) => sizeOf(a.file) - sizeOf(b.file));
    for (const [at, { file, run }] of [...first, ...due.filter((job) => !edited.has(job.file))].entries()) {
      this.#heard.delete(file);
      this.#stages.set(file, { ...(await run()), yarn: loaded.yarn.stages.get(file) });
      const isReportDue = at < REPORTED_AT_ONCE || performance.now() > reportedAt + REPORT_EVERY_MS;
      if (isReportDue) reportedAt = performance.now();
      yield isReportDue ? this.#faults(loaded) : undefined;
    }
    yield this.#faults(loaded);
  }

  /** Call once `checkStages` has run to its end. It yields often, so that an edit can interrupt it. */
  async *checkAcrossFiles(loaded: LoadedProject): AsyncGenerator<Fault[] | undefined> {
    const found: Fault[] = [];
    for (const faults of checkAcrossFiles(loaded, this.#heard)) {
      found.push(...faults);
      yield undefined;
    }
    this.#acrossFiles = found;
    yield this.#faults(loaded);
  }

  #faults({ faults, screens }: LoadedProject): Fault[] {
    return sortFaults([
      ...faults,
      ...screens.flatMap((screen) => screen.fault ?? []),
      ...[...this.#stages.values()].flatMap((stage) => stage.faults),
      ...this.#acrossFiles,
    ]);
  }

  #forget(file: string): void {
    this.#stages.delete(file);
    this.#heard.delete(file);
  }

  /** Gives the stages to check first: those whose own files have changed, or that mention a name which is gone. */
  #markStale(loaded: LoadedProject): Set<string> {
    const changed = [...this.#changed];
    const edited = new Set(changed);
    const kept = [...this.#stages];
    for (const [file, { reads, yarn }] of kept)
      if (changed.some((each) => reads.has(each)) || yarn !== loaded.yarn.stages.get(file)) edited.add(file);
    // What no stage read may be code, a tileset or a translation, which can bear on them all.
    const isKnown = (file: string): boolean => isYarn(file) || kept.some(([, { reads }]) => reads.has(file));
    const { lost, hasGained } = compareNames((this.#last ?? loaded).project, loaded.project);
    const isAllStale = !changed.every(isKnown) || lost.length > 0;
    for (const [file, stage] of kept) {
      const mayBeMended = stage.faults.some(({ isWarning }) => hasGained || !isWarning);
      stage.isStale ||= isAllStale || edited.has(file) || mayBeMended;
      if (mentions(loaded, file, lost)) edited.add(file);
    }
    // Their lines may have moved.
    this.#acrossFiles = this.#acrossFiles.filter(({ file }) => !this.#changed.has(file));
    this.#changed.clear();
    this.#last = loaded;
    return edited;
  }
}
