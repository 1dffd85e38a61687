// The player's `keep` flags in memory, beside the values that the running game was last given.

import { HOST } from '../../array/cells.ts';
import type { Scalar } from '../../flags/declare.ts';
import { freshArray, type OwnCells, playerCells } from '../../flags/fresh-array.ts';
import { flagPaths, writeFlag } from '../../flags/paths.ts';
import { type FlagView, viewFlags } from '../../flags/view.ts';
import { dateFlagsAt } from '../../input/date.ts';
import type { Project } from '../../project/project.ts';
import { LANGUAGE_FLAG } from '../../text/localize.ts';

export class KeptFlags {
  readonly cells: number[];
  /** The flags as they really are. A loaded array holds older values until it has caught up. */
  readonly #own: Int32Array;
  readonly #ownFlags: FlagView;
  /** The same cells as the game last had them. A difference from these is the game's own doing. */
  readonly given: Int32Array;
  readonly givenFlags: FlagView;
  readonly paths: string[];
  readonly #languages: readonly string[];

  constructor({ flags, game }: Project) {
    const layout = Object.fromEntries(Object.entries(flags).filter(([, flag]) => flag.keep));
    this.cells = playerCells(flags);
    this.#own = freshArray(flags, 0);
    this.given = this.#own.slice();
    this.#ownFlags = viewFlags(this.#own, layout);
    this.givenFlags = viewFlags(this.given, layout);
    this.paths = flagPaths(this.#ownFlags);
    this.#languages = game.languages;
    // Until the player chooses, the game speaks the first of the browser's languages that it knows.
    const preferred = navigator.languages
      .flatMap((code) => [code, code.split('-')[0]])
      .find((code) => game.languages.includes(code));
    if (preferred) this.set({ [LANGUAGE_FLAG]: preferred });
  }

  get language(): string {
    return (this.#ownFlags[LANGUAGE_FLAG] as string | undefined) ?? this.#languages[0] ?? 'en';
  }

  /** Values by path. Those that are no `keep` flag of this game are left out. */
  set(values: Record<string, Scalar>): void {
    for (const path of this.paths) if (path in values) writeFlag(this.#ownFlags, path, values[path]);
  }

  /** With what the host has to tell the game: its own cell, and the date. */
  handOver(hostCell: number): OwnCells {
    this.#own[HOST] = hostCell;
    this.set(dateFlagsAt(new Date()));
    this.given.set(this.#own);
    return new Map(this.cells.map((cell) => [cell, this.#own[cell]]));
  }
}
