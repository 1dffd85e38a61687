// Decides when to autosave: soon after each checkpoint, now and then in between, and as the player leaves.
// What to save is taken at once; only the writing waits.

import type { Driver } from '../../driver/driver.ts';
import type { Departure, Entry } from '../../driver/driver-events.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { Branch } from '../../runner/playthrough.ts';
import type { Autosaved, SaveStore, Slots, Summary } from '../../runner/save-store.ts';
import { type Snapshot, takeCheckpoint, takeSnapshot } from '../../runner/snapshot.ts';
import { branchFrom, newPlaythrough } from './branches.ts';
import { StartingPoint } from './progress.ts';

const AFTER_CHECKPOINT_MS = 1000;
const DURING_PLAY_MS = 15_000;

/**
 * While `playing`, autosaves are spaced out. On `pausing` and `closing`, whatever is new is saved at once. On
 * `jumping`, only a new checkpoint is: the next screen may be one that saves nothing.
 */
type Moment = 'playing' | 'pausing' | 'closing' | 'jumping';

export interface AutosaveHost {
  driver: Driver;
  store: Pick<SaveStore, 'slots'>;
  /** Milliseconds, on any clock. */
  now(): number;
  isAllowed(): boolean;
  summarize(snapshot: Snapshot): Summary;
  onSaved(result: Autosaved): Promise<void>;
  onError(error: unknown): void;
}

/** What is known of the branch being played. A write that ends after a load still updates its own. */
interface Track {
  branch: Branch;
  /** Where the branch began, until the player has done something. */
  start?: StartingPoint;
  hasBegun: boolean;
  /** The game has been in a screen that saves. */
  hasArrived: boolean;
  /** The latest write failed, so it is tried again even if nothing new happens. */
  isOwed: boolean;
}

const trackOf = (branch: Branch): Track => ({ branch, hasBegun: false, hasArrived: false, isOwed: false });

export class Autosaver {
  readonly stop: Undo;

  readonly #host: AutosaveHost;
  #track = trackOf(newPlaythrough());
  #saved: { checkpoint?: Int32Array; frame: number; at: number } = { frame: 0, at: -Infinity };
  #queue = Promise.resolve();
  #waiting = 0;
  /** A closing page cannot wait for these to download. */
  #slots: Slots | undefined;

  constructor(host: AutosaveHost) {
    const { driver } = host;
    this.#host = host;
    // The first screen has usually started before this code has arrived.
    if (driver.entry) this.#onDeparture(driver.entry);
    if (driver.entry && driver.visit) this.#onEntry(driver.entry);
    this.stop = undoAll(
      driver.on('departure', (departure) => this.#onDeparture(departure)),
      driver.on('entry', (entry) => this.#onEntry(entry)),
      driver.on('frame', (request) => request?.type === 'jump' && this.consider('jumping')),
    );
  }

  get branch(): Branch {
    return this.#track.branch;
  }

  /** Resolves once every autosave taken so far has been written, or has failed. */
  settled(): Promise<void> {
    return this.#queue;
  }

  consider(moment: Moment): void {
    const { driver, summarize } = this.#host;
    const track = this.#track;
    if (!this.#isDue(moment)) return;
    const snapshot = moment === 'jumping' ? takeCheckpoint(driver) : takeSnapshot(driver);
    this.#markSaved();
    if (track.start && !track.start.isBehind(snapshot)) return;
    track.start = undefined;
    const summary = summarize(snapshot);
    if (moment === 'closing') this.#slots?.autosaveOnExit(track.branch, snapshot, summary);
    this.#waiting++;
    this.#queue = this.#queue
      .then(() => this.#write(track, snapshot, summary))
      .catch(this.#host.onError)
      .finally(() => this.#waiting--);
  }

  /** The first screen is left out unless it asks, since it is nearly always a title. */
  #isInSavingScreen(): boolean {
    const { visit, project } = this.#host.driver;
    return (
      !!visit &&
      (visit.definition.saves ?? (visit.hasCheckpointed || visit.screen !== project.game.firstScreen))
    );
  }

  #isDue(moment: Moment): boolean {
    const { driver, now, isAllowed } = this.#host;
    if (driver.isLoading || driver.failure || !this.#isInSavingScreen() || !isAllowed()) return false;
    const { checkpoint, visit } = driver;
    const isNewCheckpoint = checkpoint !== this.#saved.checkpoint;
    const hasPlayedOn = moment !== 'jumping' && !visit!.hasCheckpointed && visit!.frame !== this.#saved.frame;
    // A write that is still under way will not outlive a closing page.
    const isUnwritten = this.#waiting === 0 ? this.#track.isOwed : moment === 'closing';
    if (!isNewCheckpoint && !hasPlayedOn && !isUnwritten) return false;
    const interval = isNewCheckpoint ? AFTER_CHECKPOINT_MS : DURING_PLAY_MS;
    return moment !== 'playing' || (this.#waiting === 0 && now() - this.#saved.at >= interval);
  }

  #markSaved(): void {
    const { driver, now } = this.#host;
    this.#saved = { checkpoint: driver.checkpoint, frame: driver.visit!.frame, at: now() };
  }

  async #write(track: Track, snapshot: Snapshot, summary: Summary): Promise<void> {
    track.isOwed = true;
    this.#slots = await this.#host.store.slots();
    const result = await this.#slots.autosave(track.branch, snapshot, summary);
    track.branch = result.branch;
    track.isOwed = false;
    await this.#host.onSaved(result);
  }

  /** Even a load that fails has put its array in place, and whatever follows descends from that. */
  #onDeparture({ snapshot }: Departure): void {
    if (snapshot?.origin) this.#track = trackOf(branchFrom(snapshot.origin));
  }

  #onEntry({ cause, snapshot }: Entry): void {
    const { driver, store } = this.#host;
    const { newGame } = driver.visit!;
    if (newGame && cause !== 'seek' && !snapshot?.origin) this.#track = trackOf(newPlaythrough(newGame));
    const track = this.#track;
    // Passing through a title or a logo on the way to the first real screen is no progress either.
    if (!track.hasBegun || (!track.hasArrived && track.start?.hasSameFlags()))
      track.start = new StartingPoint(driver);
    track.hasBegun = true;
    track.hasArrived ||= this.#isInSavingScreen();
    if (track.hasArrived)
      store.slots().then(
        (slots) => (this.#slots = slots),
        () => {},
      );
  }
}
