// The checkpoints that showed the bot something new. Since a checkpoint is a whole save, the bot can go
// back to a rare one at no cost, and need not find its way there again.

import { FIRST_FREE_CELL, STACK } from '../../runtime/array/cells.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import type { Random } from '../../runtime/math/random.ts';
import type { Place } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';

export interface Entry {
  gameflag: Int32Array;
  /** How many switches and choices have left their first value: roughly, how far the story has come. */
  progress: number;
  timesPicked: number;
}

/** The checkpoints kept for one screen and stage, and the frames spent there. */
interface PlaceRecord {
  entries: Entry[];
  frames: number;
}

/** Larger numbers are compared by their rough size, or a counter would make every checkpoint look new. */
const EXACT_UP_TO = 64;

/** Frames added to a place each time `leastPlayed` picks it. Otherwise one that is left at once would always win. */
const LEAST_PLAYED_COST = 10;

function bucketOf(value: unknown): unknown {
  if (typeof value !== 'number' || Math.abs(value) <= EXACT_UP_TO) return value;
  return `~${Math.sign(value) * Math.floor(Math.log2(Math.abs(value)) * 4)}`;
}

export const nameOfPlace = ({ screen, stage }: Place): string => (stage ? `${screen}/${stage}` : screen);

function pickByWeight<Item>(random: Random, items: Item[], weightOf: (item: Item) => number): Item {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, at) => (left -= weights[at]) < 0) ?? items[0];
}

export class Archive {
  /** The checkpoint kept most recently. */
  latest: Int32Array | undefined;

  readonly #project: Project;
  readonly #places = new Map<string, PlaceRecord>();
  readonly #seen = new Set<string>();
  readonly #cells: Int32Array;
  readonly #flags: Record<string, unknown>;
  #first: unknown[] | undefined;
  #lastPlace = '';

  constructor(project: Project, start: Int32Array) {
    this.#project = project;
    this.#cells = start.slice();
    this.#flags = viewFlags(this.#cells, project.flags);
  }

  get isEmpty(): boolean {
    return this.#places.size === 0;
  }

  /** Notes one frame spent in a place, and keeps the checkpoint if it is new in any way. */
  notice(place: Place, checkpoint: Int32Array): void {
    const name = nameOfPlace(place);
    const record = this.#places.get(name) ?? { entries: [], frames: 0 };
    this.#places.set(name, record);
    record.frames++;
    let cell = FIRST_FREE_CELL;
    while (cell < STACK && checkpoint[cell] === this.#cells[cell]) cell++;
    if (cell === STACK && name === this.#lastPlace) return;
    this.#lastPlace = name;
    this.#cells.set(checkpoint);

    const values = this.#values();
    const first = (this.#first ??= values);
    const progress = values.filter((value, at) => typeof value !== 'number' && value !== first[at]).length;
    const known = this.#seen.size;
    this.#seen.add(name);
    // `progress` is part of the key, so that places already seen count as new once the story has moved on.
    values.forEach((value, at) => this.#seen.add(`${name} ${progress} ${at} ${bucketOf(value)}`));
    if (this.#seen.size === known) return;
    record.entries.push({ gameflag: checkpoint, progress, timesPicked: 0 });
    this.latest = checkpoint;
  }

  /** Picks a checkpoint, favouring little-played places, then much progress, recent finds and few earlier picks. */
  pick(random: Random): Int32Array {
    const places = [...this.#places.values()];
    const furthest = (entries: Entry[]): number =>
      entries.reduce((most, each) => Math.max(most, each.progress), 0);
    const mostProgress = furthest(places.flatMap((record) => record.entries));
    const priority = (entry: Entry): number =>
      1 / ((1 + entry.timesPicked) * (1 + mostProgress - entry.progress)) ** 2;
    const { entries } = pickByWeight(
      random,
      places,
      (record) =>
        record.entries.reduce((best, each) => Math.max(best, priority(each)), 0) /
        Math.sqrt(100 + record.frames),
    );
    // The first checkpoints after the story last moved on are a fork, of which the bot has tried only one branch.
    const most = furthest(entries);
    const fork = entries.filter((each) => each.progress === most).slice(0, 2);
    const entry = pickByWeight(random, random.pick([fork, entries.slice(-2), entries]), priority);
    entry.timesPicked++;
    return entry.gameflag;
  }

  /** The first checkpoint of the place where the bot has spent least time: often a menu with untried choices. */
  leastPlayed(): Int32Array {
    const record = [...this.#places.values()].reduce((least, each) =>
      each.frames < least.frames ? each : least,
    );
    record.frames += LEAST_PLAYED_COST;
    return record.entries[0].gameflag;
  }

  /** The value of every flag and free cell, except text flags, which hold only the bot's random typing. */
  #values(): unknown[] {
    const { flags, game } = this.#project;
    const named = Object.keys(flags)
      .filter((name) => flags[name].type !== 'text')
      .map((name) => this.#flags[name])
      .flatMap((value) => (typeof value === 'object' ? Object.values(value!) : value));
    return [...named, ...this.#cells.subarray(FIRST_FREE_CELL, FIRST_FREE_CELL + game.freeCells)];
  }
}
