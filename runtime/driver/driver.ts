// The driver owns time: it steps a game, follows its jumps, loads, seeks and swaps the project. The browser,
// the tests and the tools all play through it. They hand it an input source, and subscribe to its events.

import type { Host } from '../assets/host.ts';
import type { Graphics } from '../drawing/graphics.ts';
import { type OwnCells, withOwnCells } from '../flags/fresh-array.ts';
import type { FlagView } from '../flags/view.ts';
import type { Project } from '../project/project.ts';
import type { Request } from '../runner/exits.ts';
import { type GameState, Runner } from '../runner/runner.ts';
import type { Snapshot } from '../runner/snapshot.ts';
import type { Visit } from '../runner/visit.ts';
import type { Seeker, Tape } from './catch-up.ts';
import type { Departure, DriverEvents, Entry, Failure } from './driver-events.ts';
import { Events } from './events.ts';
import type { InputSource } from './input-source.ts';

export interface DriverOptions {
  /** Calls `playUpdate` until it returns false. The tools pass one that also interrupts an endless loop. */
  repeat?(playUpdate: () => boolean): void;
  /** Awaited now and then while a load catches up, with the share done so far, so that a page can paint. */
  onProgress?(share: number): Promise<void>;
}

type Arrival = Pick<Entry, 'isMidScreen' | 'setback'>;

const NO_CELLS: OwnCells = new Map();

function repeatPlainly(playUpdate: () => boolean): void {
  while (playUpdate());
}

export class Driver extends Events<DriverEvents> implements GameState {
  readonly #host: Host;
  readonly #options: DriverOptions;
  #runner: Runner;
  /** Loads run one after another. This settles when the last one that was asked for has ended. */
  #lastLoad: Promise<unknown> = Promise.resolve();
  #loadsLeft = 0;
  /** While recorded input is being caught up on, sound is off and subscribers hear of no frames. */
  #isCatchingUp = false;
  #lastEntry: Entry | undefined;
  #lastFailure: Failure | undefined;
  #seeker: Seeker | undefined;

  constructor(project: Project, host: Host, options: DriverOptions = {}) {
    super();
    this.#options = options;
    this.#host = {
      ...host,
      playSound: (sound, how) => void (this.#isCatchingUp || host.playSound(sound, how)),
      playMusic: (track, fade) => this.#isCatchingUp || host.playMusic(track, fade),
    };
    this.#runner = new Runner(project, this.#host);
  }

  get project(): Project {
    return this.#runner.project;
  }

  get gameflag(): Int32Array {
    return this.#runner.gameflag;
  }

  get flags(): FlagView {
    return this.#runner.flags;
  }

  get checkpoint(): Int32Array {
    return this.#runner.checkpoint;
  }

  get bookmarks(): GameState['bookmarks'] {
    return this.#runner.bookmarks;
  }

  get visit(): Visit | undefined {
    return this.#runner.visit;
  }

  get isLoading(): boolean {
    return this.#loadsLeft > 0;
  }

  /** The language has changed to one whose catalog is not here. Nothing is played until `fetchCatalog` is done. */
  get lacksCatalog(): boolean {
    return this.#runner.catalog === null;
  }

  fetchCatalog(language?: string): Promise<void> {
    return this.#runner.fetchCatalog(language);
  }

  /** How the running screen was reached. */
  get entry(): Entry | undefined {
    return this.#lastEntry;
  }

  /** What has stopped the game, until the next load. */
  get failure(): Failure | undefined {
    return this.#lastFailure;
  }

  /** Where the game is on the tape of the last seek, until it plays past the end or leaves it. */
  get position(): Pick<Seeker, 'tape' | 'tick'> | undefined {
    return this.#seeker;
  }

  leaveTape(): void {
    this.#seeker = undefined;
  }

  /**
   * Plays up to this many updates at once, and returns how many it played. It stops early when the screen
   * asks for something. If that is a jump, the next screen starts to load. After a seek, what is left of the
   * tape comes before `input`.
   */
  step(input: InputSource, updates: number = 1): number {
    if (this.isLoading || this.failure || !this.visit || updates <= 0) return 0;
    const recorded = this.#seeker?.rest();
    if (!recorded) this.leaveTape();
    try {
      const { played, request } = this.#playUpdates(recorded ?? input, updates);
      if (request?.type === 'jump')
        void this.#replaceScreen({ cause: 'jump', fade: request.fade }, () => this.#enter(this.gameflag));
      return played;
    } catch (error) {
      this.fail({ error, during: 'update' });
      return 0;
    }
  }

  /** Plays this many updates, or until the input ends, and waits for each screen that it jumps to. */
  async play(input: InputSource, updates: number = Infinity): Promise<void> {
    for (let left = updates, played = 1; left > 0 && played > 0; left -= played) {
      played = this.step(input, left);
      if (this.isLoading) await this.#lastLoad;
    }
  }

  draw(g: Graphics, between: number = 1): void {
    try {
      this.#runner.draw(g, between);
    } catch (error) {
      this.fail({ error, during: 'draw' });
    }
  }

  /** Changes a cell from outside the game. That is input like any other, so it is recorded. */
  write(cell: number, value: number): void {
    this.#runner.write(cell, value);
  }

  /**
   * Carries on from a snapshot: a bare array, or a save. A replay in it runs with the `keep` flags that it
   * was recorded with, and the player's `own` cells are written in afterwards.
   */
  load(snapshot: Snapshot, own: OwnCells = NO_CELLS): Promise<Entry | undefined> {
    const arrive = async (): Promise<Arrival> => {
      const {
        gameflag,
        replay,
        setback,
        bookmarks = [],
      } = snapshot.bookmarks
        ? await (await this.#beginCatchingUp()).followEdits(this.#runner, this.#host, snapshot)
        : snapshot;
      this.#runner.bookmarks = [...bookmarks];
      if (replay) {
        const { resumeReplay } = await this.#beginCatchingUp();
        if (
          await resumeReplay(this.#runner, this.#playUpdates, { gameflag, replay }, this.#options.onProgress)
        ) {
          own.forEach((value, cell) => this.write(cell, value));
          await this.fetchCatalog();
          return { isMidScreen: true };
        }
      }
      await this.#enter(withOwnCells(gameflag, own));
      return { setback: replay ? 'updated' : setback };
    };
    return this.#replaceScreen({ cause: 'load', snapshot }, arrive);
  }

  /** Repeats a load that failed. After any other failure, starts again from the last checkpoint. */
  retry(own: OwnCells = NO_CELLS): Promise<Entry | undefined> {
    const snapshot = this.failure?.snapshot;
    if (snapshot) return this.load(snapshot, own);
    const gameflag = withOwnCells(this.checkpoint, own);
    return this.#replaceScreen({ cause: 'retry' }, () => this.#enter(gameflag));
  }

  /** Puts the game where it was after `tick` updates of a tape. `position` says how far it got. */
  seek(tape: Tape, tick: number): Promise<Entry | undefined> {
    const hasFailed = this.failure !== undefined;
    return this.#replaceScreen({ cause: 'seek' }, async (): Promise<void> => {
      const { Seeker } = await this.#beginCatchingUp();
      if (this.#seeker?.tape !== tape) this.#seeker = new Seeker(this.#runner, this.#playUpdates, tape);
      await this.#seeker.goTo(tick, hasFailed);
    });
  }

  /** Takes an edited project, and forgets the files that changed. The game then needs a load or a seek. */
  swap(project: Project, changedFiles: readonly string[]): void {
    const { resources } = this.#runner;
    resources.forget(changedFiles);
    this.#runner = new Runner(project, this.#host, resources);
    this.leaveTape();
    this.emit('swap', project);
  }

  /** Stops the game until the next load. A host calls this for a failure of its own. */
  fail(failure: Failure): void {
    this.#lastFailure = failure;
    // A download that failed would otherwise be remembered, and fail again.
    this.#runner.resources.forget();
    if (!this.isHeard('failure')) throw failure.error;
    this.emit('failure', failure);
    this.emit('status', undefined);
  }

  /** Lets the screen play on after an error in `update` or `draw`, as a test that expected the error may. */
  clearFailure(): void {
    if (!this.#lastFailure) return;
    this.#lastFailure = undefined;
    this.emit('status', undefined);
  }

  /** The one loop that moves a game on. It ends at the first request, which is for the caller to act on. */
  readonly #playUpdates = (input: InputSource, most: number): { played: number; request?: Request } => {
    const runner = this.#runner;
    let played = 0;
    let request: Request | undefined;
    (this.#options.repeat ?? repeatPlainly)((): boolean => {
      const channels = !this.lacksCatalog && input.next(runner);
      if (!channels) return false;
      const before = runner.checkpoint;
      request = runner.step(channels);
      played++;
      if (!this.#isCatchingUp) {
        if (runner.checkpoint !== before) this.emit('checkpoint', runner.checkpoint);
        this.emit('frame', request);
      }
      return played < most && !request;
    });
    return { played, request };
  };

  /** Every change of screen goes through here. Resolves to undefined if it failed. */
  #replaceScreen(departure: Departure, arrive: () => Promise<Arrival | void>): Promise<Entry | undefined> {
    const replace = async (): Promise<Entry | undefined> => {
      try {
        this.#lastFailure = undefined;
        const { cause } = departure;
        if (cause === 'jump' ? !this.#seeker?.tape.followsJumps : cause !== 'seek') this.leaveTape();
        await this.emitAndWait('departure', departure);
        const arrival = await arrive().finally(() => (this.#isCatchingUp = false));
        this.#host.playMusic(this.visit!.music);
        this.#lastEntry = { ...departure, ...arrival };
        await this.emitAndWait('entry', this.#lastEntry);
        return this.#lastEntry;
      } catch (error) {
        this.fail({ error, during: 'loading', snapshot: departure.snapshot });
        return undefined;
      } finally {
        this.#loadsLeft--;
        this.emit('status', undefined);
      }
    };
    const isFirstInLine = this.#loadsLeft++ === 0;
    this.emit('status', undefined);
    const loading = isFirstInLine ? replace() : this.#lastLoad.then(replace, replace);
    this.#lastLoad = loading;
    return loading;
  }

  async #enter(gameflag: Int32Array): Promise<void> {
    await this.#runner.enter(gameflag);
  }

  #beginCatchingUp(): Promise<typeof import('./catch-up.ts')> {
    this.#isCatchingUp = true;
    return import('./catch-up.ts');
  }
}
