// Releases a game that is held in memory, through the real `check` and the real text of `released.json`.

import * as z from 'zod/mini';
import type { Project } from '../../runtime/project/project.ts';
import { namesSchema } from '../../tools/history/names.ts';
import { parseReleased, type Released, releasedText } from '../../tools/project/released.ts';
import { checkReleases } from '../../tools/release/check-releases.ts';
import { memoryGame, type MemoryGame, type MemoryGameOptions } from '../memory-game.ts';

const oldSchema = z.omit(namesSchema, {
  renames: true,
  redirects: true,
  stagesOf: true,
  innerLabels: true,
  entryEvents: true,
  isAbridged: true,
});

let builds = 0;

function faultsOf({ loaded }: MemoryGame): string[] {
  return checkReleases(loaded).flatMap(({ message, isWarning }) => (isWarning ? [] : message));
}

export class Releases {
  #released: Released | undefined;

  /** A build that is not recorded. */
  build(options: MemoryGameOptions): MemoryGame {
    const game = memoryGame({ ...options, released: this.#released });
    game.project.build = `build-${++builds}`;
    return game;
  }

  faults(options: MemoryGameOptions): string[] {
    return faultsOf(this.build(options));
  }

  /** Throws if `check` refuses it. `isOld` records only what Gameflag 0.1.0 did. */
  release(options: MemoryGameOptions, isOld: boolean = false): Project {
    const game = this.build(options);
    const faults = faultsOf(game);
    if (faults.length > 0) throw new Error(faults.join('\n'));
    const { history } = game.loaded;
    const today = (isOld ? oldSchema : namesSchema).parse(history.at(-1));
    const text = releasedText({ release: today.since, names: [...history.slice(0, -1), today] });
    this.#released = parseReleased(new TextEncoder().encode(text));
    return this.build(options).project;
  }
}
