// Tells whether the player has done anything since a new game or a load. A visit that changes nothing must
// not make an autosave: it would clutter the list, and take Continue from a game that matters.

import { ENTRY_FRAME, PLAY_TIME, RANDOM, SCREEN, STACK, STAGE } from '../../array/cells.ts';
import { playerCells } from '../../flags/fresh-array.ts';
import { ACTIONS, CELL_WRITES, POINTERS, PRESSED, SONG } from '../../input/channels.ts';
import type { GameState } from '../../runner/runner.ts';
import type { Snapshot } from '../../runner/snapshot.ts';

/** A pointer that only moves does not count, and neither does the song's clock. */
function isPress(channel: number, value: number): boolean {
  const isButton = channel >= ACTIONS || (channel >= POINTERS && (channel - POINTERS) % 3 === 2);
  return isButton ? channel < CELL_WRITES && (value & PRESSED) !== 0 : channel < POINTERS && channel !== SONG;
}

/** The game as it stood at some moment, to compare later ones with. */
export class StartingPoint {
  readonly #game: GameState;
  readonly #visit: GameState['visit'];
  readonly #checkpoint: Int32Array;
  readonly #gameflag: Int32Array;
  readonly #recorded: number;
  /** These change by themselves, or belong to the player and not to a save. */
  readonly #ignored: Set<number>;

  constructor(game: GameState) {
    this.#game = game;
    this.#visit = game.visit;
    this.#checkpoint = game.checkpoint;
    this.#gameflag = game.gameflag.slice();
    this.#recorded = game.visit!.recording.changes.length;
    this.#ignored = new Set([RANDOM, PLAY_TIME, ENTRY_FRAME, ...playerCells(game.project.flags)]);
  }

  /** The screen that is now running began with the same flags, wherever it is. */
  hasSameFlags(): boolean {
    const entry = this.#game.visit!.entry;
    const isFlag = (cell: number): boolean => cell !== SCREEN && cell !== STAGE && cell < STACK;
    return entry.every(
      (value, cell) => !isFlag(cell) || this.#ignored.has(cell) || value === this.#gameflag[cell],
    );
  }

  /** A save of this snapshot would hold something that the starting point does not. */
  isBehind({ gameflag, replay }: Snapshot): boolean {
    if (this.#differs(gameflag, this.#checkpoint)) return true;
    if (!replay) return false;
    const { changes } = replay;
    for (let at = this.#game.visit === this.#visit ? this.#recorded : 0; at < changes.length; at += 3)
      if (isPress(changes[at + 1], changes[at + 2])) return true;
    return this.#differs(this.#game.gameflag, this.#gameflag);
  }

  #differs(a: Int32Array, b: Int32Array): boolean {
    return a.some((value, cell) => value !== b[cell] && !this.#ignored.has(cell));
  }
}
