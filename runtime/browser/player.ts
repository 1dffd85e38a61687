// Keeps the `keep` flags and the settings in step with their stored record.

import { HAS_SAVE } from '../array/cells.ts';
import { freshArray, type OwnCells, playerCells } from '../flags/fresh-array.ts';
import { flagPaths, readFlag, writeFlag } from '../flags/paths.ts';
import { type FlagView, viewFlags } from '../flags/view.ts';
import type { Project } from '../project/project.ts';
import type { Runner } from '../runner/runner.ts';
import type { PlayerRecord, SaveStore, Settings } from '../runner/save-store.ts';
import { LANGUAGE_FLAG } from '../text/localize.ts';

export class Player {
  settings: Settings = {};
  isLasting = true;
  /** Called when a change has reached the stored record. */
  onStored?: () => void;

  private readonly cells: number[];
  /** The player's flags as they really are. A loaded array holds older values until it has caught up. */
  private readonly own: Int32Array;
  private readonly flags: FlagView;
  /** The same cells as the game last had them. A difference from these is the game's own doing. */
  private readonly told: Int32Array;
  private readonly toldFlags: FlagView;
  private readonly paths: string[];
  private readonly languages: readonly string[];
  private readonly store: SaveStore | undefined;
  private readonly report: (error: unknown) => void;
  private unsaved: PlayerRecord = { flags: {}, settings: {} };
  private isWriting = false;

  constructor(project: Project, store: SaveStore | undefined, report: (error: unknown) => void) {
    this.cells = playerCells(project.flags);
    this.own = freshArray(project.flags, 0);
    this.told = this.own.slice();
    const layout = Object.fromEntries(Object.entries(project.flags).filter(([, flag]) => flag.keep));
    this.flags = viewFlags(this.own, layout);
    this.toldFlags = viewFlags(this.told, layout);
    this.paths = flagPaths(this.flags);
    this.languages = project.game.languages;
    // Until the player chooses, the game speaks the first of the browser's languages that it knows.
    const preferred = navigator.languages
      .flatMap((code) => [code, code.split('-')[0]])
      .find((code) => this.languages.includes(code));
    if (preferred && LANGUAGE_FLAG in layout) this.flags[LANGUAGE_FLAG] = preferred;
    this.store = store;
    this.report = report;
  }

  get language(): string {
    return (this.flags[LANGUAGE_FLAG] as string | undefined) ?? this.languages[0] ?? 'en';
  }

  set language(code: string) {
    this.flags[LANGUAGE_FLAG] = this.unsaved.flags[LANGUAGE_FLAG] = code;
    void this.write();
  }

  /** The cells to put into an array that is about to be played. */
  handOver(): OwnCells {
    this.told.set(this.own);
    return new Map(this.cells.map((cell) => [cell, this.own[cell]]));
  }

  /** Brings a running game up to date. */
  tell(runner: Runner): void {
    this.handOver().forEach((value, cell) => runner.write(cell, value));
  }

  /** Reads the record, which another tab or an import may have changed. */
  async read(): Promise<void> {
    if (!this.store) return;
    // What is being written now may land after the read, and is newer either way.
    const { unsaved } = this;
    const record = await this.store.readPlayer();
    const values = { ...record.flags, ...unsaved.flags, ...this.unsaved.flags };
    for (const path of this.paths) if (path in values) writeFlag(this.flags, path, values[path]);
    this.own[HAS_SAVE] = Number(record.hasSave);
    this.settings = { ...record.settings, ...unsaved.settings, ...this.unsaved.settings };
    this.isLasting = record.isLasting;
  }

  /** Stores the `keep` flags that the game has changed. Called after frames that ended well. */
  notice(gameflag: Int32Array): void {
    let at = 0;
    while (at < this.cells.length && gameflag[this.cells[at]] === this.told[this.cells[at]]) at++;
    if (at < this.cells.length) this.adopt(gameflag);
  }

  change(settings: Settings): void {
    Object.assign(this.settings, settings);
    Object.assign(this.unsaved.settings, settings);
    void this.write();
  }

  /** Tries again to store whatever could not be. */
  retry(): void {
    if (Object.keys({ ...this.unsaved.flags, ...this.unsaved.settings }).length > 0) void this.write();
  }

  private adopt(gameflag: Int32Array): void {
    const before = this.paths.map((path) => readFlag(this.toldFlags, path));
    this.told.set(gameflag);
    this.paths.forEach((path, i): void => {
      const value = readFlag(this.toldFlags, path);
      if (value !== before[i]) writeFlag(this.flags, path, (this.unsaved.flags[path] = value));
    });
    void this.write();
  }

  /** One write at a time. What fails to be stored stays in `unsaved`, and goes with the next change. */
  private async write(): Promise<void> {
    if (this.isWriting || !this.store) return;
    this.isWriting = true;
    try {
      for (let written = ''; written !== JSON.stringify(this.unsaved);) {
        written = JSON.stringify(this.unsaved);
        await this.store.updatePlayer(JSON.parse(written));
      }
      this.unsaved = { flags: {}, settings: {} };
      this.onStored?.();
    } catch (error) {
      this.report(error);
    }
    this.isWriting = false;
  }
}
