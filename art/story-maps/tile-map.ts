import { TILE, type Flag, type Prop, type Tileset } from './tileset.ts';

const LAYERS = ['ground', 'terrain', 'surface', 'props', 'details', 'above', 'above-front'] as const;
type Layer = (typeof LAYERS)[number];
export type Place = { name: string; x: number; y: number; width: number };

/** A Tiled map under construction. Positions are in tiles. */
export class TileMap {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly set: Tileset;
  readonly places: Place[] = [];
  readonly #lines: { name: string; points: [x: number, y: number][] }[] = [];
  readonly #layers: Map<Layer, number[]>;

  constructor(name: string, width: number, height: number, set: Tileset) {
    this.name = name;
    this.width = width;
    this.height = height;
    this.set = set;
    this.#layers = new Map(LAYERS.map((layer) => [layer, Array.from({ length: width * height }, () => 0)]));
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  each(visit: (x: number, y: number) => void): void {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) visit(x, y);
  }

  lay(layer: Layer, x: number, y: number, id: number): void {
    if (this.contains(x, y)) this.#layers.get(layer)![y * this.width + x] = id + 1;
  }

  /** Stands a prop with its bottom left tile at each x, y, x, y, … */
  put(thing: Prop, ...flat: number[]): void {
    for (let i = 0; i < flat.length; i += 2) {
      thing.plan.forEach((marks, row) => {
        marks.split('').forEach((mark, column) => {
          const [x, y] = [flat[i]! + column, flat[i + 1]! - thing.plan.length + 1 + row];
          const [back, front]: [Layer, Layer] =
            mark === '^' ? ['above', 'above-front'] : ['props', 'details'];
          const taken = this.#layers.get(back)![y * this.width + x];
          this.lay(taken ? front : back, x, y, this.set.piece(thing, column, row));
        });
      });
    }
  }

  mark(places: Record<string, [x: number, y: number, width?: number]>): this {
    for (const [name, [x, y, width = 1]] of Object.entries(places)) this.places.push({ name, x, y, width });
    return this;
  }

  /** A line through the middles of these tiles, for a patrol to walk. */
  line(name: string, ...points: [x: number, y: number][]): void {
    this.#lines.push({ name, points });
  }

  is(flag: Flag, x: number, y: number): boolean {
    return (
      this.contains(x, y) &&
      [...this.#layers.values()].some((ids) =>
        this.set.tiles[ids[y * this.width + x]! - 1]?.flags.includes(flag),
      )
    );
  }

  tmx(): string {
    const size = `width="${this.width}" height="${this.height}"`;
    const used = [...this.#layers].filter(([, ids]) => ids.some(Boolean));
    const layers = used.flatMap(([name, ids], i) => [
      ` <layer id="${i + 1}" name="${name}" ${size}>`,
      ...(name.startsWith('above')
        ? ['  <properties>', '   <property name="above" type="bool" value="true"/>', '  </properties>']
        : []),
      '  <data encoding="csv">',
      Array.from({ length: this.height }, (_, y) =>
        ids.slice(y * this.width, (y + 1) * this.width).join(','),
      ).join(',\n'),
      '</data>',
      ' </layer>',
    ]);
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<map version="1.10" orientation="orthogonal" renderorder="right-down" ${size} tilewidth="${TILE}" tileheight="${TILE}" infinite="0" nextlayerid="${used.length + 2}" nextobjectid="${this.places.length + this.#lines.length + 1}">`,
      ` <tileset firstgid="1" source="${this.set.name}.tsx"/>`,
      ...layers,
      ` <objectgroup id="${used.length + 1}" name="events">`,
      ...this.places.map(
        ({ name, x, y, width }, i) =>
          `  <object id="${i + 1}" name="${name}" x="${x * TILE}" y="${y * TILE}" width="${width * TILE}" height="${TILE}"/>`,
      ),
      ...this.#lines.flatMap(({ name, points }, i) => [
        `  <object id="${this.places.length + i + 1}" name="${name}" x="${TILE / 2}" y="${TILE / 2}">`,
        `   <polyline points="${points.map(([x, y]) => `${x * TILE},${y * TILE}`).join(' ')}"/>`,
        '  </object>',
      ]),
      ' </objectgroup>',
      '</map>\n',
    ].join('\n');
  }
}
