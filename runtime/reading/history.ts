// The lines that the player has been shown, for the backlog, and the way back to each, for rollback.

import { LABEL } from '../array/cells.ts';
import { mix } from '../array/ids.ts';
import type { Tape } from '../driver/catch-up.ts';
import type { Driver } from '../driver/driver.ts';
import type { Entry } from '../driver/driver-events.ts';
import { type Undo, undoAll } from '../driver/events.ts';
import type { ShownLine } from '../runner/shown-line.ts';
import { type Snapshot, takeCheckpoint } from '../runner/snapshot.ts';
import type { Visit } from '../runner/visit.ts';
import { LANGUAGE_FLAG } from '../text/localize.ts';
import { HANDOVER_UPDATES, isInScript } from './free-play.ts';
import { KeptWatch } from './kept-watch.ts';
import { tapeBackTo } from './rewind.ts';
import { SameLuck } from './same-luck.ts';

/** How many lines the backlog holds, and so how far rollback reaches. */
export const HISTORY_DEPTH = 200;

/** A line in the words that it was shown in. */
export interface PastLine {
  readonly id?: string;
  readonly language: string;
  readonly speaker: string;
  readonly words: string;
  readonly isChoice: boolean;
  answer?: string;
  /** Present if rollback can reach the line. */
  snapshot?: Snapshot;
  /** A hash of the lines and answers before it. */
  readonly pathBefore: number;
}

export type RollbackTarget = 'line' | 'choice';

export class History {
  readonly stop: Undo;

  readonly #driver: Driver;
  readonly #luck: SameLuck;
  #kept: KeptWatch;
  #lines: PastLine[] = [];
  /** The last of `#lines`, for as long as it is on show. */
  #current: { shown: ShownLine; answers?: string[] } | undefined;
  #path = 0;
  /** The checkpoint of the latest line. A command that says several lines has only one. */
  #checkpoint: Int32Array | undefined;
  #lastBar: { visit?: Visit; frame?: number } = {};
  #updatesOfPlay = 0;
  #rewinding: Tape | undefined;

  constructor(driver: Driver) {
    this.#driver = driver;
    this.#luck = new SameLuck(driver);
    this.#kept = new KeptWatch(driver);
    if (driver.visit) this.#look();
    this.stop = undoAll(
      driver.on('frame', () => this.#look()),
      driver.on('entry', (entry) => this.#onEntry(entry)),
    );
  }

  /** Oldest first. */
  get lines(): readonly PastLine[] {
    return this.#lines;
  }

  /** Call it with each update's input, before the update. */
  beforeUpdate(row: Int32Array): void {
    if (this.#current) this.#luck.beforeUpdate(this.#path, row);
  }

  canReturnTo(line: PastLine): boolean {
    const { isLoading, failure } = this.#driver;
    return !!line.snapshot && !isLoading && !failure && !(this.#current && line === this.#lines.at(-1));
  }

  /** The nearest earlier line or choice that rollback can reach. */
  previous(target: RollbackTarget): PastLine | undefined {
    return this.#lines.findLast((line) => (target === 'line' || line.isChoice) && this.canReturnTo(line));
  }

  /** Resolves to false, and does nothing, if the line is out of reach. */
  async returnTo(line: PastLine | undefined): Promise<boolean> {
    if (!line || !this.#lines.includes(line) || !this.canReturnTo(line)) return false;
    const tape = (this.#rewinding = tapeBackTo(this.#driver, line.snapshot!));
    this.#lines = this.#lines.slice(0, this.#lines.indexOf(line));
    this.#path = line.pathBefore;
    return (await this.#driver.seek(tape, tape.recording.ticks)) !== undefined;
  }

  #onEntry({ cause }: Entry): void {
    const driver = this.#driver;
    if (cause === 'jump' && !driver.visit!.newGame) return;
    if (!this.#rewinding || driver.position?.tape !== this.#rewinding) {
      this.#lines = [];
      this.#luck.forget();
    }
    this.#rewinding = this.#current = this.#checkpoint = undefined;
    this.#kept = new KeptWatch(driver);
    this.#updatesOfPlay = 0;
    this.#look();
  }

  #look(): void {
    const { visit, project } = this.#driver;
    const shown = visit!.shownLine;
    if (this.#current && shown !== this.#current.shown) this.#endLine();
    if (project.game.rollback && this.#meetsBar()) this.#bar();
    if (shown && !this.#current) this.#beginLine(shown);
    else if (shown && this.#lines.at(-1)!.language !== this.#language()) this.#reword(shown);
  }

  /**
   * A `keep` flag outlives any array, so going back cannot undo it. The steps before it would then not play as
   * they did: one might count twice, or hold back a reward.
   */
  #meetsBar(): boolean {
    const visit = this.#driver.visit!;
    const frame = visit.rollbackBarredAt;
    const isBarred = frame !== undefined && (frame !== this.#lastBar.frame || visit !== this.#lastBar.visit);
    if (isBarred) this.#lastBar = { visit, frame };
    this.#updatesOfPlay = isInScript(this.#driver) ? 0 : this.#updatesOfPlay + 1;
    return this.#kept.hasChanged() || isBarred || this.#updatesOfPlay === HANDOVER_UPDATES;
  }

  #bar(): void {
    for (const line of this.#lines) line.snapshot = undefined;
    this.#luck.forget();
  }

  #language(): string {
    const { flags, project } = this.#driver;
    return (flags[LANGUAGE_FLAG] as string | undefined) ?? project.game.languages[0] ?? 'en';
  }

  /** Read at once: by the time that a line ends, the script may have changed the flags that it shows. */
  #readWords(shown: ShownLine): Pick<PastLine, 'language' | 'speaker' | 'words'> {
    this.#current = { shown, answers: shown.answers?.map((answer) => answer.words()) };
    return { language: this.#language(), speaker: shown.speaker(), words: shown.words() };
  }

  #reword(shown: ShownLine): void {
    Object.assign(this.#lines.at(-1)!, this.#readWords(shown));
  }

  #beginLine(shown: ShownLine): void {
    const driver = this.#driver;
    const { checkpoint, project } = driver;
    const isReachable = project.game.rollback && checkpoint !== this.#checkpoint && isInScript(driver);
    this.#lines.push({
      ...this.#readWords(shown),
      id: shown.id,
      isChoice: shown.answers !== undefined,
      snapshot: isReachable ? takeCheckpoint(driver) : undefined,
      pathBefore: this.#path,
    });
    if (this.#lines.length > HISTORY_DEPTH) this.#lines.shift();
    this.#checkpoint = checkpoint;
    this.#path = mix(this.#path, checkpoint[LABEL]);
  }

  #endLine(): void {
    const { shown, answers } = this.#current!;
    if (this.#driver.project.game.rollback) this.#luck.noteLeft(this.#path);
    if (shown.chosen !== undefined) this.#lines.at(-1)!.answer = answers?.[shown.chosen];
    this.#path = mix(this.#path, shown.chosen ?? -1);
    this.#current = undefined;
  }
}
