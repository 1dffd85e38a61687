// The player's `keep` flags and settings, as read from their stored record. `store-player.ts` writes it.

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
  /** `unsaved` should be stored. */
  save: undefined;
}

export class Player extends Events<PlayerEvents> {
  #store: SaveStore | undefined;
  #flags: KeptFlags;
  #record = { settings: {} as Settings, hasSave: false, isLasting: true };
  #viewport = 0;
  #unsaved: PlayerRecord = { flags: {}, settings: {} };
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

  get keptFlags(): KeptFlags {
    return this.#flags;
  }

  get unsaved(): PlayerRecord {
    return this.#unsaved;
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

  /** Takes what `viewportBits` and `textOptionBits` give. */
  setViewport(bits: number): void {
    this.#viewport = bits;
    this.emit('change', undefined);
  }

  chooseLanguage(code: string): void {
    const flags = { [LANGUAGE_FLAG]: code };
    this.#flags.set(flags);
    this.save({ flags });
    this.emit('change', undefined);
  }

  changeSettings(settings: Settings): void {
    Object.assign(this.#record.settings, settings);
    this.save({ settings });
    this.emit('change', undefined);
  }

  /** Tries again to store whatever could not be. */
  retry(): void {
    this.save({});
  }

  /** Asks for these to be stored. What fails to be stays in `unsaved`, and goes with the next change. */
  save({ flags, settings }: Partial<PlayerRecord>): void {
    Object.assign(this.#unsaved.flags, flags);
    Object.assign(this.#unsaved.settings, settings);
    this.emit('save', undefined);
  }

  markStored(): void {
    this.#unsaved = { flags: {}, settings: {} };
    this.emit('stored', undefined);
  }
}
