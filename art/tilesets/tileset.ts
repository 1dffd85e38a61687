import { palette as c } from '../../screens/_shared/palette.ts';
import { Picture } from '../pictures/paint/picture.ts';
import { oval } from '../pictures/paint/shapes.ts';
import { depthAt, isShape } from './edge.ts';
import type { Flag, Terrain } from './terrain.ts';

export const TILE = 32;
const COLUMNS = 16;

/** A picture of whole tiles. Its plan has a mark a tile: `#` solid, `c` counter, `^` overhead, `.` walkable. */
export type Prop = { frames: Picture[]; plan: string[] };
type Tile = { picture: Picture; flags: Flag[]; animation?: number[] };

const flagsOf: Record<string, Flag[]> = { '#': ['solid'], c: ['solid', 'counter'] };

/** Paints and outlines a prop. The rows of `plan` are separated by spaces. */
export function prop(plan: string, draw: (p: Picture, frame: number) => void, count = 1): Prop {
  const rows = plan.split(' ');
  const frames = Array.from({ length: count }, (_, frame) =>
    new Picture(rows[0]!.length * TILE, rows.length * TILE).part((p) => draw(p, frame)),
  );
  return { frames, plan: rows };
}

/** Adds a translucent shadow at the foot of a prop. */
export function grounded(thing: Prop, radius = 14): Prop {
  for (const p of thing.frames) {
    const shadow = oval(p.width / 2 + 1, p.height - 5, radius, 5);
    p.each((x, y) => {
      if (!p.has(x, y) && shadow(x + 0.5, y + 0.5)) p.dot(x, y, c.night, 80);
    });
  }
  return thing;
}

/**
 * A sheet on which each addition takes the first free room, so the order of adding decides the tiles' numbers.
 * A prop stays in one piece, so Tiled can stamp it.
 */
export class Tileset {
  readonly name: string;
  readonly tiles: (Tile | undefined)[] = [];

  constructor(name: string) {
    this.name = name;
  }

  #room(width: number, height: number): number {
    const block = Array.from(
      { length: width * height },
      (_, i) => Math.floor(i / width) * COLUMNS + (i % width),
    );
    let id = 0;
    while ((id % COLUMNS) + width > COLUMNS || block.some((offset) => this.tiles[id + offset])) id++;
    return id;
  }

  #animate(id: number, frames: Picture[]): void {
    const tile = this.tiles[id]!;
    if (frames.every((frame) => frame.rgba.every((value, i) => value === tile.picture.rgba[i]))) return;
    tile.animation = [id];
    for (const picture of frames.slice(1)) {
      const next = this.#room(1, 1);
      this.tiles[next] = { picture, flags: tile.flags };
      tile.animation.push(next);
    }
  }

  /**
   * Adds tiles of `terrain`, and gives their ids. `cuts` has a word a tile, separated by spaces: the `Shape` of
   * an edge, or a digit for one of the looks of the terrain's middle.
   */
  addTerrain(terrain: Terrain, cuts: string): number[] {
    return cuts.split(' ').map((cut) => {
      const [shape, variant]: [string, number] = /^\d$/.test(cut) ? ['ffff', Number(cut)] : [cut, 0];
      if (!isShape(shape)) throw new Error(`${this.name}: "${cut}" is neither a shape nor a digit`);
      const frames = Array.from({ length: terrain.frames ?? 1 }, () => new Picture(TILE, TILE));
      frames.forEach((p, frame) =>
        p.each((x, y) => {
          const colour = terrain.paint(depthAt(shape, terrain.square ?? false, x, y), x, y, variant, frame);
          if (colour !== undefined) p.dot(x, y, colour);
        }),
      );
      const id = this.#room(1, 1);
      this.tiles[id] = { picture: frames[0]!, flags: terrain.flags ?? [] };
      this.#animate(id, frames);
      return id;
    });
  }

  addProps(...things: Prop[]): void {
    for (const thing of things) {
      const corner = this.#room(thing.plan[0]!.length, thing.plan.length);
      const pieces = thing.plan.flatMap((marks, y) =>
        marks.split('').map((mark, x) => ({
          id: corner + y * COLUMNS + x,
          flags: flagsOf[mark] ?? [],
          frames: thing.frames.map((frame) => new Picture(TILE, TILE).stamp(frame, -x * TILE, -y * TILE)),
        })),
      );
      for (const { id, flags, frames } of pieces) this.tiles[id] = { picture: frames[0]!, flags };
      for (const { id, frames } of pieces) this.#animate(id, frames);
    }
  }

  get #rows(): number {
    return Math.ceil(this.tiles.length / COLUMNS);
  }

  sheet(): Picture {
    const sheet = new Picture(COLUMNS * TILE, this.#rows * TILE);
    this.tiles.forEach((tile, id) => {
      if (tile) sheet.stamp(tile.picture, (id % COLUMNS) * TILE, Math.floor(id / COLUMNS) * TILE);
    });
    return sheet;
  }

  tsx(): string {
    const tiles = this.tiles.flatMap((tile, id) => {
      if (!tile || (!tile.flags.length && !tile.animation)) return [];
      const flags = tile.flags.map((flag) => `   <property name="${flag}" type="bool" value="true"/>`);
      const frames = (tile.animation ?? []).map((frame) => `   <frame tileid="${frame}" duration="220"/>`);
      return [
        ` <tile id="${id}">`,
        ...(flags.length ? ['  <properties>', ...flags, '  </properties>'] : []),
        ...(frames.length ? ['  <animation>', ...frames, '  </animation>'] : []),
        ' </tile>',
      ];
    });
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<tileset version="1.10" name="${this.name}" tilewidth="${TILE}" tileheight="${TILE}" tilecount="${this.#rows * COLUMNS}" columns="${COLUMNS}">`,
      ` <image source="${this.name}.png" width="${COLUMNS * TILE}" height="${this.#rows * TILE}"/>`,
      ...tiles,
      '</tileset>\n',
    ].join('\n');
  }
}
