// A map that `gameflag import` has already converted. The kit trusts its data, so it is checked here.

import path from 'node:path';
import * as z from 'zod';
import { MAP_FORMAT, type TileMapData } from '../../runtime/kits/maps/map-data.ts';
import type { ConvertRequest } from '../project/convert-request.ts';
import { checkCellLimit } from './cells.ts';
import type { Entry } from './entry.ts';

const count = z.int().positive();
const index = z.int().nonnegative();
const point = { x: z.number(), y: z.number() };
const area = { ...point, width: z.number(), height: z.number() };
const properties = z.record(z.string(), z.any());
const style = {
  ...point,
  name: z.string(),
  visible: z.boolean(),
  opacity: z.number(),
  tint: index,
  glow: z.boolean(),
  parallaxX: z.number(),
  parallaxY: z.number(),
  properties,
};

const schema: z.ZodType<TileMapData> = z.object({
  format: z.literal(MAP_FORMAT),
  columns: count,
  rows: count,
  tileWidth: count,
  tileHeight: count,
  origin: z.object(point),
  parallaxOrigin: z.object(point),
  exportArea: z.object(area),
  drawsLeftward: z.boolean(),
  drawsUpward: z.boolean(),
  properties,
  background: index.optional(),
  images: z.array(z.string()),
  grids: z.array(
    z.object({
      ...area,
      image: index,
      firstTile: count,
      columns: count,
      rows: count,
      stride: count,
      spacing: index,
      offsetX: z.number(),
      offsetY: z.number(),
      fillsCell: z.boolean(),
      keepsShape: z.boolean(),
    }),
  ),
  details: z.record(
    z.string(),
    z
      .object({
        properties,
        hasShapes: z.boolean(),
        outlines: z.array(z.array(z.object(point))),
        frames: z.array(z.object({ tile: count, ms: index })),
      })
      .partial(),
  ),
  layers: z.array(
    z.union([
      z.object({ ...style, runs: z.array(z.int()) }),
      z.object({ ...style, drawn: z.array(index) }),
      z.object({
        ...style,
        width: count,
        height: count,
        repeatX: z.boolean(),
        repeatY: z.boolean(),
        pieces: z.array(z.object({ ...area, image: index })),
      }),
    ]),
  ),
  objects: z.array(
    z.object({
      ...area,
      id: z.number(),
      name: z.string(),
      type: z.string(),
      layer: z.string(),
      rotation: z.number(),
      shape: z.enum(['rectangle', 'ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text', 'tile']),
      points: z.array(z.object(point)).optional(),
      text: z.string().optional(),
      tile: index.optional(),
      visible: z.boolean(),
      properties,
    }),
  ),
});

export function readImported(map: Entry, request: ConvertRequest): TileMapData {
  const refuse = (cause: string, key: string): never => map.fail(`${cause}; import the map again`, key);
  const { data, error } = schema.safeParse(map.fields);
  if (!data) {
    const [{ path: route, message }] = error.issues;
    return refuse(`${route.join('.')}: ${message}`, String(route[0]));
  }
  checkCellLimit(map, data.columns * data.rows * data.layers.filter((layer) => 'runs' in layer).length);
  const drawn = [...data.grids, ...data.layers.flatMap((layer) => ('pieces' in layer ? layer.pieces : []))];
  if (drawn.some(({ image }) => image >= data.images.length))
    refuse('an image is missing from this list', 'images');
  if (data.layers.some((layer) => 'drawn' in layer && layer.drawn.some((at) => at >= data.objects.length)))
    refuse('an object is missing from this list', 'objects');
  const images = data.images.map((image) => {
    const file = path.posix.join(path.posix.dirname(request.file), image);
    map.attempt('images', () => request.readAsset(file));
    return request.pathTo(file);
  });
  return { ...data, images };
}
