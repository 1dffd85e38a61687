// A tileset: a sheet cut into a grid, or a collection in which each tile has its own image.

import { MAX_PAGE_SIZE } from '../../runtime/drawing/atlas.ts';
import type { Properties, TileDetails, TileGrid } from '../../runtime/kits/maps/map-data.ts';
import type { Area } from '../../runtime/math/numbers.ts';
import type { ConvertRequest } from '../project/convert-request.ts';
import { createReuse } from '../project/reuse.ts';
import type { Classes } from './classes.ts';
import { openShared } from './document.ts';
import { type Entry, isFields } from './entry.ts';
import { fitsTexture, type MapImages } from './images.ts';
import { outlinesOf } from './outlines.ts';
import { mergeProperties, readOldProperties } from './properties.ts';
import type { SourceImage } from './source-image.ts';

export interface TilesetTile {
  type: string;
  /** Absent, with its properties in `oldProperties` alone, in some JSON from before Tiled 1.2. */
  entry?: Entry;
  oldProperties?: Properties;
  hasShapes: boolean;
  frames: { tile: number; ms: number }[];
  picture?: { image: SourceImage; area: Area };
}

export interface Tileset {
  /** Absent if it is embedded. */
  file?: string;
  entry: Entry;
  firstGid: number;
  tileWidth: number;
  tileHeight: number;
  offsetX: number;
  offsetY: number;
  sheet?: SourceImage;
  /** By id: only those that the file says something about. */
  tiles: Map<number, TilesetTile>;
}

function readTile(tile: Entry, images: MapImages): TilesetTile {
  const image = images.open(tile);
  const x = tile.whole('x', 0, 0);
  const y = tile.whole('y', 0, 0);
  const side = (key: string, room: number): number => Math.min(room, tile.whole(key, 0, 0) || room);
  const area = image && {
    x,
    y,
    width: side('width', image.width - x),
    height: side('height', image.height - y),
  };
  if (area && (area.width <= 0 || area.height <= 0)) tile.fail("this tile's rectangle is outside its image");
  return {
    type: tile.text('type') || tile.text('class'),
    entry: tile,
    hasShapes: (tile.child('objectgroup')?.list('objects').length ?? 0) > 0,
    frames: tile
      .list('animation')
      .map((frame) => ({ tile: frame.whole('tileid', 0), ms: frame.whole('duration', 0) })),
    picture: image && { image, area: area! },
  };
}

function readTiles(entry: Entry, images: MapImages): Map<number, TilesetTile> {
  // Before Tiled 1.2, JSON kept tiles in an object keyed by id, and their properties in another.
  const keyed = isFields(entry.fields.tiles) ? entry.child('tiles')! : undefined;
  const tiles = new Map(
    keyed
      ? Object.keys(keyed.fields).map((id) => [
          Number(id),
          readTile(keyed.child(id) ?? keyed.fail('this tile is empty', id), images),
        ])
      : entry.list('tiles').map((tile) => [tile.whole('id', 0), readTile(tile, images)]),
  );
  const old = entry.child('tileproperties');
  for (const id of Object.keys(old?.fields ?? {})) {
    const tile = tiles.get(Number(id)) ?? { type: '', hasShapes: false, frames: [] };
    const oldProperties = readOldProperties(old!.child(id), entry.child('tilepropertytypes')?.child(id));
    tiles.set(Number(id), { ...tile, oldProperties });
  }
  return tiles;
}

const tilesByEntry = new WeakMap<Entry, Tileset['tiles']>();

/** Maps that share a tileset share its tiles, unless those have images, which each map opens for itself. */
function tilesOf(entry: Entry, images: MapImages): Tileset['tiles'] {
  if (tilesByEntry.has(entry)) return tilesByEntry.get(entry)!;
  const tiles = readTiles(entry, images);
  if (![...tiles.values()].some(({ picture }) => picture)) tilesByEntry.set(entry, tiles);
  return tiles;
}

/** `reference` is the entry in a map or template: the tileset itself, or the name of its file. */
export function readTileset(reference: Entry, request: ConvertRequest, images: MapImages): Tileset {
  const file = reference.has('source') ? reference.file('source') : undefined;
  const entry = file
    ? reference.attempt('source', () => openShared(file, request.readSource(file), 'tileset'))
    : reference;
  const sheet = images.open(entry);
  const offset = entry.child('tileoffset');
  return {
    file,
    entry,
    firstGid: reference.whole('firstgid', 1, 1),
    tileWidth: entry.whole('tilewidth', sheet ? 1 : 0),
    tileHeight: entry.whole('tileheight', sheet ? 1 : 0),
    offsetX: offset?.number('x', 0) ?? 0,
    offsetY: offset?.number('y', 0) ?? 0,
    sheet,
    tiles: tilesOf(entry, images),
  };
}

/** `tilesets` are in order of `firstGid`. */
export function ownerOf(tilesets: readonly Tileset[], gid: number): Tileset | undefined {
  return tilesets.findLast(({ firstGid }) => firstGid <= gid);
}

type Cuts = Omit<TileGrid, 'offsetX' | 'offsetY' | 'fillsCell' | 'keepsShape'>;

function cutSheet(tileset: Tileset, sheet: SourceImage, images: MapImages): Cuts[] {
  const { entry, firstGid, tileWidth: width, tileHeight: height } = tileset;
  const margin = entry.whole('margin', 0, 0);
  const spacing = entry.whole('spacing', 0, 0);
  const [stepX, stepY] = [width + spacing, height + spacing];
  // From the real image, as in Tiled: the file's own counts are absent or stale if the image has grown.
  const stride = Math.floor((sheet.width - margin + spacing) / stepX);
  const allRows = Math.floor((sheet.height - margin + spacing) / stepY);
  const isWhole = fitsTexture(sheet);
  const mostColumns = isWhole ? stride : Math.max(1, Math.floor(MAX_PAGE_SIZE / stepX));
  const mostRows = isWhole ? allRows : Math.max(1, Math.floor(MAX_PAGE_SIZE / stepY));
  const cuts: Cuts[] = [];
  for (let row = 0; row < allRows; row += mostRows) {
    for (let column = 0; column < stride; column += mostColumns) {
      const columns = Math.min(mostColumns, stride - column);
      const rows = Math.min(mostRows, allRows - row);
      const corner = { x: margin + column * stepX, y: margin + row * stepY };
      const part = { ...corner, width: columns * stepX - spacing, height: rows * stepY - spacing };
      const place = isWhole
        ? { ...corner, image: images.use(sheet) }
        : { x: 0, y: 0, image: images.use(sheet, part) };
      cuts.push({
        ...place,
        width,
        height,
        firstTile: firstGid + row * stride + column,
        columns,
        rows,
        stride,
        spacing,
      });
    }
  }
  return cuts;
}

export function gridsOf(tileset: Tileset, images: MapImages): TileGrid[] {
  const { entry, sheet, firstGid, offsetX, offsetY } = tileset;
  const singles = [...tileset.tiles].flatMap(([id, { picture }]): Cuts[] => {
    if (!picture) return [];
    const { image, area } = picture;
    const place = fitsTexture(image)
      ? { image: images.use(image) }
      : { x: 0, y: 0, image: images.use(image, area) };
    return [{ ...area, ...place, firstTile: firstGid + id, columns: 1, rows: 1, stride: 1, spacing: 0 }];
  });
  const fillsCell = entry.text('tilerendersize') === 'grid';
  const keepsShape = entry.text('fillmode') === 'preserve-aspect-fit';
  return [...singles, ...(sheet ? cutSheet(tileset, sheet, images) : [])].map((cuts) =>
    Object.assign(cuts, { offsetX, offsetY, fillsCell, keepsShape }),
  );
}

type Details = [gid: number, details: TileDetails][];

const reuseDetails = createReuse<Details>();

export function detailsOf(tileset: Tileset, classes: Classes, wantsOutlines: boolean): Details {
  return reuseDetails(tileset.tiles, [tileset.firstGid, classes, wantsOutlines], () =>
    readDetails(tileset, classes, wantsOutlines),
  );
}

function readDetails({ firstGid, tiles }: Tileset, classes: Classes, wantsOutlines: boolean): Details {
  return [...tiles].flatMap(([id, { type, entry, oldProperties, hasShapes, frames }]) => {
    const properties = mergeProperties(classes.propertiesOf('tile', type, [entry]), oldProperties);
    const details: TileDetails = {};
    if (Object.keys(properties).length > 0) details.properties = properties;
    if (hasShapes) details.hasShapes = true;
    const outlines = wantsOutlines ? outlinesOf(entry) : [];
    if (outlines.length > 0) details.outlines = outlines;
    if (frames.length > 0) details.frames = frames.map(({ tile, ms }) => ({ tile: firstGid + tile, ms }));
    return Object.keys(details).length > 0 ? [[firstGid + id, details] as [number, TileDetails]] : [];
  });
}
