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
  returns: number;
}

interface Shelf {
  entries: Entry[];
  frames: number;
}

/** A counter would be new for ever, so large numbers count only by their rough size. */
const EXACT_UP_TO = 64;

/** Added to a place's time for each glance, so that one which is left at once does not take them all. */
const GLANCE_COST = 10;

function roughly(value: unknown): unknown {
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

  private readonly project: Project;
  private readonly shelves = new Map<string, Shelf>();
  private readonly seen = new Set<string>();
  private readonly cells: Int32Array;
  private readonly flags: Record<string, unknown>;
  private first: unknown[] | undefined;
  private lastPlace = '';

  constructor(project: Project, start: Int32Array) {
    this.project = project;
    this.cells = start.slice();
    this.flags = viewFlags(this.cells, project.flags);
  }

  get isEmpty(): boolean {
    return this.shelves.size === 0;
  }

  /** Notes one frame spent in a place, and keeps the checkpoint if it is new in any way. */
  notice(place: Place, checkpoint: Int32Array): void {
    const name = nameOfPlace(place);
    const shelf = this.shelves.get(name) ?? { entries: [], frames: 0 };
    this.shelves.set(name, shelf);
    shelf.frames++;
    let cell = FIRST_FREE_CELL;
    while (cell < STACK && checkpoint[cell] === this.cells[cell]) cell++;
    if (cell === STACK && name === this.lastPlace) return;
    this.lastPlace = name;
    this.cells.set(checkpoint);

    const values = this.values();
    const first = (this.first ??= values);
    const progress = values.filter((value, at) => typeof value !== 'number' && value !== first[at]).length;
    const known = this.seen.size;
    this.seen.add(name);
    // With the key in hand, the way back to the door is new again.
    values.forEach((value, at) => this.seen.add(`${name} ${progress} ${at} ${roughly(value)}`));
    if (this.seen.size === known) return;
    shelf.entries.push({ gameflag: checkpoint, progress, returns: 0 });
    this.latest = checkpoint;
  }

  /** A little-played place, and in it a checkpoint that is far on, recent and seldom returned to. */
  pick(random: Random): Int32Array {
    const shelves = [...this.shelves.values()];
    const furthest = (entries: Entry[]): number =>
      entries.reduce((most, each) => Math.max(most, each.progress), 0);
    const record = furthest(shelves.flatMap((shelf) => shelf.entries));
    const promise = (entry: Entry): number => 1 / ((1 + entry.returns) * (1 + record - entry.progress)) ** 2;
    const { entries } = pickByWeight(
      random,
      shelves,
      (shelf) =>
        shelf.entries.reduce((best, each) => Math.max(best, promise(each)), 0) /
        Math.sqrt(100 + shelf.frames),
    );
    // Where the story last moved on is a fork: the bot left it one way, and the others are untried.
    const most = furthest(entries);
    const fork = entries.filter((each) => each.progress === most).slice(0, 2);
    const entry = pickByWeight(random, random.pick([fork, entries.slice(-2), entries]), promise);
    entry.returns++;
    return entry.gameflag;
  }

  /** The way into the place that the bot has spent least time in: often a menu, with ways out still untried. */
  leastPlayed(): Int32Array {
    const shelf = [...this.shelves.values()].reduce((least, each) =>
      each.frames < least.frames ? each : least,
    );
    shelf.frames += GLANCE_COST;
    return shelf.entries[0].gameflag;
  }

  /** Every flag and free cell. What a text says is the bot's own noise, so it is left out. */
  private values(): unknown[] {
    const { flags, game } = this.project;
    const named = Object.keys(flags)
      .filter((name) => flags[name].type !== 'text')
      .map((name) => this.flags[name])
      .flatMap((value) => (typeof value === 'object' ? Object.values(value!) : value));
    return [...named, ...this.cells.subarray(FIRST_FREE_CELL, FIRST_FREE_CELL + game.freeCells)];
  }
}
