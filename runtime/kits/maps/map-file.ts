import type * as z from 'zod';
import { linkedFile } from '../../stages/link.ts';
import type { TileMapData } from './map-data.ts';

/** In a stage's schema: the path of a Tiled map. `main` gets the map's data, for `createTileMap`. */
export function tileMapFile(): z.ZodType<TileMapData, string> {
  return linkedFile<TileMapData>('map', async (data, addSheet) => ({
    ...data,
    images: await Promise.all(data.images.map(addSheet)),
  })).meta({ description: 'A Tiled map (.tmx, .tmj or .json), relative to this file', view: 'map' });
}
