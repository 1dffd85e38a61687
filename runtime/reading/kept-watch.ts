// Notices when the game itself changes a `keep` flag, as opposed to the host writing a language or the date.

import { playerCells } from '../flags/fresh-array.ts';
import { CELL_WRITES } from '../input/channels.ts';
import type { Recording } from '../input/recording.ts';
import type { GameState } from '../runner/runner.ts';

export class KeptWatch {
  readonly #game: GameState;
  readonly #cells: number[];
  readonly #expected: Int32Array;
  #recording: Recording | undefined;
  #position: number;

  constructor(game: GameState) {
    this.#game = game;
    this.#cells = playerCells(game.project.flags);
    this.#expected = game.gameflag.slice();
    this.#recording = game.visit?.recording;
    this.#position = this.#recording?.changes.length ?? 0;
  }

  /** Since it was last asked. */
  hasChanged(): boolean {
    const { gameflag, visit } = this.#game;
    if (visit!.recording !== this.#recording) this.#position = 0;
    const { changes } = (this.#recording = visit!.recording);
    for (; this.#position < changes.length; this.#position += 3) {
      const cell = changes[this.#position + 1] - CELL_WRITES;
      if (cell >= 0) this.#expected[cell] = changes[this.#position + 2];
    }
    const hasChanged = this.#cells.some((cell) => gameflag[cell] !== this.#expected[cell]);
    if (hasChanged) this.#expected.set(gameflag);
    return hasChanged;
  }
}
