// Reads a Tiled map, with its tilesets and templates, into the data that the map kit plays.

import { memo } from '../../runtime/caching/memo.ts';
import { MAP_FORMAT, TILE_BITS, type TileMapData } from '../../runtime/kits/maps/map-data.ts';
import { packRuns } from '../../runtime/kits/maps/runs.ts';
import { SOLID } from '../../runtime/kits/maps/sweep.ts';
import { groundOf } from '../../runtime/kits/maps/terrain.ts';
import { Tiles } from '../../runtime/kits/maps/tiles.ts';
import type { Area } from '../../runtime/math/numbers.ts';
import type { ConvertRequest } from '../project/convert-request.ts';
import { type Chunk, createChunkReader, eachCell, checkCellLimit } from './cells.ts';
import { readClasses } from './classes.ts';
import { openDocument } from './document.ts';
import type { Entry } from './entry.ts';
import { MapImages } from './images.ts';
import { type Leaf, leavesOf, readImageLayer } from './layers.ts';
import { type Adopt, createObjectReader, objectLayerOf } from './objects.ts';
import { fillsTile, outlinesOf } from './outlines.ts';
import { readImported } from './read-imported.ts';
import { detailsOf, gridsOf, ownerOf, readTileset, type Tileset } from './tileset.ts';

/** Tiled keeps an infinite map in squares of this many cells, whatever size of chunk it writes. */
const BLOCK = 16;
/** The tiles of a tileset that only a template lists are numbered far above the map's own. */
const FIRST_ADOPTED = 2 ** 27;
const TILES_PER_ADOPTED = 2 ** 18;

/** The area that an infinite map's tiles cover, in cells, rounded out to whole blocks. */
function usedArea(chunks: readonly Chunk[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachCell(chunks, (_, column, row): void => {
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column);
    bottom = Math.max(bottom, row);
  });
  if (left > right) return { x: 0, y: 0, width: 1, height: 1 };
  const start = (cell: number): number => Math.floor(cell / BLOCK) * BLOCK;
  const [x, y] = [start(left), start(top)];
  return { x, y, width: start(right) + BLOCK - x, height: start(bottom) + BLOCK - y };
}

/**
 * The area of Tiled's image export: the map, extended on each side by the largest layer offset towards that
 * side.
 */
function exportAreaOf(leaves: readonly Leaf[], width: number, height: number): Area {
  const reach = (axis: 'x' | 'y', sign: number): number =>
    leaves.reduce((most, { style }) => Math.max(most, Math.ceil(style[axis] * sign)), 0);
  const [left, top] = [reach('x', -1), reach('y', -1)];
  return {
    x: 0 - left,
    y: 0 - top,
    width: left + width + reach('x', 1),
    height: top + height + reach('y', 1),
  };
}

function placeCells(chunks: readonly Chunk[], area: Area): Uint32Array {
  const cells = new Uint32Array(area.width * area.height);
  eachCell(chunks, (cell, column, row): void => {
    const x = column - area.x;
    const y = row - area.y;
    if (x >= 0 && x < area.width && y >= 0 && y < area.height) cells[y * area.width + x] = cell;
  });
  return cells;
}

/** Tiled opens a map whose tileset has lost a tile, so that is only a warning. */
function checkTiles(
  layer: Entry,
  chunks: readonly Chunk[],
  tiles: Tiles,
  tilesets: readonly Tileset[],
  request: ConvertRequest,
): void {
  let hasWarned = false;
  eachCell(chunks, (cell, column, row): void => {
    const gid = cell & TILE_BITS;
    if (hasWarned || gid === 0 || tiles.get(gid)) return;
    const owner = ownerOf(tilesets, gid);
    const use = `layer "${layer.text('name')}" uses tile ${gid} in column ${column}, row ${row}`;
    if (!owner) layer.fail(`${use}, but no tileset has it`);
    request.warn(
      layer.fault(`${use}, but tileset "${owner.entry.text('name')}" has no such tile; it is left empty`),
    );
    hasWarned = true;
  });
}

/** A slope that stops a box as a whole square surprises whoever drew it, unless they have chosen that. */
function warnOfShapes(
  map: Entry,
  data: TileMapData,
  tiles: Tiles,
  tilesets: readonly Tileset[],
  request: ConvertRequest,
): void {
  for (const layer of data.layers) {
    for (const cell of new Set('runs' in layer ? layer.runs : [])) {
      const gid = cell & TILE_BITS;
      const tile = cell > 0 ? tiles.get(gid) : null;
      if (!tile?.hasShapes || groundOf(tile, layer.properties) !== SOLID) continue;
      const owner = ownerOf(tilesets, gid)!;
      const id = gid - owner.firstGid;
      const outlines = outlinesOf(owner.tiles.get(id)?.entry);
      if (outlines.length === 0 || fillsTile(outlines, tile.grid.width, tile.grid.height)) continue;
      const cause = `tile ${id} of "${owner.entry.text('name')}" has its own collision shape, but is solid as a whole`;
      return request.warn(
        map.fault(
          `${cause}; give the map the bool property "tileShapes": true to use such shapes, or false to keep whole tiles`,
        ),
      );
    }
  }
}

/** `projects` are the nearest `.tiled-project` files. */
export async function readMap(
  request: ConvertRequest,
  projects: readonly string[] = [],
): Promise<TileMapData> {
  const map = openDocument(request.file, request.bytes, 'map');
  if (map.text('format').startsWith('gameflag-map')) return readImported(map, request);
  const orientation = map.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal')
    map.fail(`this map is ${orientation}; only orthogonal maps are supported`, 'orientation');
  const tileWidth = map.whole('tilewidth', 1);
  const tileHeight = map.whole('tileheight', 1);

  const classes = readClasses(request, projects);
  const leaves = leavesOf(map, classes, request.warn);
  const readChunks = createChunkReader(map);
  const chunksOf = new Map(
    leaves.filter(({ type }) => type === 'tilelayer').map(({ entry }) => [entry, readChunks(entry)]),
  );
  const area = map.bool('infinite')
    ? usedArea([...chunksOf.values()].flat())
    : { x: 0, y: 0, width: map.whole('width', 1), height: map.whole('height', 1) };
  checkCellLimit(map, area.width * area.height * Math.max(1, chunksOf.size));
  const origin = { x: area.x * tileWidth, y: area.y * tileHeight };

  const images = new MapImages(request);
  const tilesets = map
    .list('tilesets')
    .map((reference) => readTileset(reference, request, images))
    .toSorted((a, b) => a.firstGid - b.firstGid);
  const properties = classes.propertiesOf('map', map.text('class'), [map]);
  const background = properties.drawBackground === true && map.color('backgroundcolor');
  const order = map.text('renderorder');
  const data: TileMapData = {
    format: MAP_FORMAT,
    columns: area.width,
    rows: area.height,
    tileWidth,
    tileHeight,
    origin,
    parallaxOrigin: {
      x: map.number('parallaxoriginx', 0) - origin.x,
      y: map.number('parallaxoriginy', 0) - origin.y,
    },
    exportArea: exportAreaOf(leaves, area.width * tileWidth, area.height * tileHeight),
    drawsLeftward: order.startsWith('left'),
    drawsUpward: order.endsWith('up'),
    properties,
    ...(background && { background: (background[1] << 16) | (background[2] << 8) | background[3] }),
    images: [],
    // Later tilesets come first and take priority: if an image has grown, its tile numbers overlap the next
    // tileset's.
    grids: tilesets.toReversed().flatMap((tileset) => gridsOf(tileset, images)),
    details: Object.fromEntries(
      tilesets.flatMap((tileset) =>
        detailsOf(tileset, classes, properties.tileShapes === true).filter(
          ([gid]) => ownerOf(tilesets, gid) === tileset,
        ),
      ),
    ),
    layers: [],
    objects: [],
  };

  const tiles = new Tiles(data);
  const readObject = createObjectReader(request, images, tilesets, classes);
  const adopted = new Map<unknown, Tileset>();
  const adopt: Adopt = (foreign) =>
    memo(adopted, foreign.file ?? foreign, (): Tileset => {
      const tileset = { ...foreign, firstGid: FIRST_ADOPTED + adopted.size * TILES_PER_ADOPTED };
      data.grids = [...gridsOf(tileset, images), ...data.grids];
      Object.assign(data.details, Object.fromEntries(detailsOf(tileset, classes, false)));
      return tileset;
    });
  for (const leaf of leaves) {
    const { entry, type, style } = leaf;
    const shifted = { ...style, x: style.x - origin.x, y: style.y - origin.y };
    if (type === 'tilelayer') {
      checkTiles(entry, chunksOf.get(entry)!, tiles, tilesets, request);
      data.layers.push({ ...style, runs: packRuns(placeCells(chunksOf.get(entry)!, area)) });
    } else if (type === 'imagelayer') {
      const layer = readImageLayer(entry, shifted, images);
      if (layer) data.layers.push(layer);
    } else {
      const isDrawn = (style.properties.drawObjects ?? properties.drawObjects) === true;
      const objects = entry
        .list('objects')
        .map((object) => readObject(object, shifted, isDrawn ? adopt : undefined));
      if (isDrawn) data.layers.push(objectLayerOf(leaf, objects, data.objects.length));
      for (const object of objects) data.objects.push(object);
    }
  }
  if (properties.tileShapes === undefined) warnOfShapes(map, data, tiles, tilesets, request);
  return { ...data, images: await images.paths() };
}
