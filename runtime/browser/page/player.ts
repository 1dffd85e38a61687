// Keeps the `keep` flags and the settings in step with their stored record.

import { Events } from '../../driver/events.ts';
import type { OwnCells } from '../../flags/fresh-array.ts';
import { HAS_SAVE } from '../../input/viewport.ts';
import type { Project } from '../../project/project.ts';
import type { PlayerRecord, SaveStore, Settings } from '../../runner/save-store.ts';
import { LANGUAGE_FLAG } from '../../text/localize.ts';
import { KeptFlags } from './kept-flags.ts';

interface PlayerEvents {
  /** A setting or a flag has changed, other than by the game itself. */
  change: undefined;
  /** A change has reached the stored record. */
  stored: undefined;
  /** A change could not be stored, for this reason. */
  unsaved: unknown;
}

export class Player extends Events<PlayerEvents> {
  #store: SaveStore | undefined;
  #flags: KeptFlags;
  #record = { settings: {} as Settings, hasSave: false, isLasting: true };
  #viewport = 0;
  #unsaved: PlayerRecord = { flags: {}, settings: {} };
  #isWriting = false;
  #guest = false;

  constructor(project: Project, store: SaveStore | undefined) {
    super();
    this.#store = store;
    this.#flags = new KeptFlags(project);
  }

  get settings(): Readonly<Settings> {
    return this.#record.settings;
  }

  /** False where the browser denies storage, and saves live only as long as the page. */
  get isLasting(): boolean {
    return this.#record.isLasting;
  }

  get language(): string {
    return this.#flags.language;
  }

  /** The game is someone else's play, which must not reach this browser's saves or high scores. */
  get isGuest(): boolean {
    return this.#guest;
  }

  becomeGuest(): void {
    this.#guest = true;
    this.#store = undefined;
  }

  /** The project has been edited, so its flags may have moved. `read` fills them in again. */
  swap(project: Project): void {
    this.#store?.swap(project);
    this.#flags = new KeptFlags(project);
  }

  /** The cells to put into an array that is about to be played. */
  handOver(): OwnCells {
    return this.#flags.handOver(this.#viewport | (this.#record.hasSave ? HAS_SAVE : 0));
  }

  /** Reads the record, which another tab or an import may have changed. */
  async read(): Promise<void> {
    if (!this.#store) return;
    // What is being written now may land after the read, and is newer either way.
    const unsaved = this.#unsaved;
    const { flags, settings, hasSave, isLasting } = await this.#store.readPlayer();
    this.#flags.set({ ...flags, ...unsaved.flags, ...this.#unsaved.flags });
    this.#record = {
      settings: { ...settings, ...unsaved.settings, ...this.#unsaved.settings },
      hasSave,
      isLasting,
    };
    this.emit('change', undefined);
  }

  /** Stores the `keep` flags that the game has changed. */
  noticeChanges(gameflag: Int32Array): void {
    const flags = this.#flags.takeChanges(gameflag);
    if (flags) void this.#write({ flags });
  }

  /** Takes what `viewportBits` gives. */
  setViewport(bits: number): void {
    this.#viewport = bits;
    this.emit('change', undefined);
  }

  chooseLanguage(code: string): void {
    const flags = { [LANGUAGE_FLAG]: code };
    this.#flags.set(flags);
    void this.#write({ flags });
    this.emit('change', undefined);
  }

  changeSettings(settings: Settings): void {
    Object.assign(this.#record.settings, settings);
    void this.#write({ settings });
    this.emit('change', undefined);
  }

  /** Tries again to store whatever could not be. */
  retry(): void {
    if (Object.keys({ ...this.#unsaved.flags, ...this.#unsaved.settings }).length > 0) void this.#write({});
  }

  /** One write at a time. What fails to be stored stays in `unsaved`, and goes with the next change. */
  async #write({ flags, settings }: Partial<PlayerRecord>): Promise<void> {
    const store = this.#store;
    Object.assign(this.#unsaved.flags, flags);
    Object.assign(this.#unsaved.settings, settings);
    if (this.#isWriting || !store) return;
    this.#isWriting = true;
    try {
      for (let written = ''; written !== JSON.stringify(this.#unsaved);) {
        written = JSON.stringify(this.#unsaved);
        await store.updatePlayer(JSON.parse(written));
      }
      this.#unsaved = { flags: {}, settings: {} };
      this.emit('stored', undefined);
    } catch (error) {
      this.emit('unsaved', error);
    }
    this.#isWriting = false;
  }
}
