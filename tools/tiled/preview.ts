// A picture of a map, drawn as a game would draw it: by the kit, through the draw list.

import { createCanvas } from '@napi-rs/canvas';
import { createCamera } from '../../runtime/drawing/camera.ts';
import { createCanvasRenderer } from '../../runtime/drawing/canvas-renderer.ts';
import { type Display, Graphics } from '../../runtime/drawing/graphics.ts';
import { packSprites, type Sheet } from '../../runtime/drawing/sprites.ts';
import type { TileMapData } from '../../runtime/kits/maps/map-data.ts';
import { createTileMap } from '../../runtime/kits/maps/tile-map.ts';
import { MAX_PIXELS } from '../media/inspect-picture.ts';
import { decodeImage } from './pixels.ts';

/** The canvas keeps every call until its pixels are read, so a large map is drawn a view at a time. */
const VIEW = 1024;

/** A preview has no text, so its typeface is never used. */
const DISPLAY: Display = {
  typeface: { measure: () => 0, paint: () => createCanvas(1, 1) },
  scale: 1,
  reducedMotion: false,
  bindingLabel: () => '',
};

function createContext(width: number, height: number): CanvasRenderingContext2D {
  return createCanvas(width, height).getContext('2d') as unknown as CanvasRenderingContext2D;
}

/** As in Tiled's image export: time 0, a clear ground, no parallax and no objects. */
export async function previewMap(data: TileMapData, read: (path: string) => Uint8Array): Promise<Uint8Array> {
  const { x, y, width, height } = data.exportArea;
  if (width * height > MAX_PIXELS)
    throw new Error(
      `a preview of ${width} × ${height} is over the limit of ${MAX_PIXELS.toLocaleString('en')} pixels`,
    );
  const sheets = new Map<string, Sheet>();
  for (const image of data.images) {
    const picture = await decodeImage(read(image)).catch(() => {
      throw new Error(`${image} is damaged, and cannot be drawn`);
    });
    sheets.set(image, { picture, width: picture.width, height: picture.height, cuts: [], tags: {} });
  }
  const sprites = packSprites(sheets, createCanvas(1, 1));
  const map = createTileMap({
    ...data,
    layers: data.layers.map((layer) => ({ ...layer, parallaxX: 1, parallaxY: 1 })),
  });

  const size = { width: Math.min(VIEW, width), height: Math.min(VIEW, height) };
  const g = new Graphics(size.width, size.height, DISPLAY);
  const view = createContext(size.width, size.height);
  const render = createCanvasRenderer(view, createContext, { isTransparent: true });
  const whole = createCanvas(width, height);
  for (let top = 0; top < height; top += VIEW) {
    for (let left = 0; left < width; left += VIEW) {
      g.begin(sprites, 0, 1, 0);
      map.draw(
        g,
        createCamera({ ...size, start: { x: x + left + size.width / 2, y: y + top + size.height / 2 } }),
      );
      render(g.list, 1);
      whole
        .getContext('2d')
        .putImageData(view.getImageData(0, 0, size.width, size.height) as never, left, top);
    }
  }
  return whole.encode('png');
}
