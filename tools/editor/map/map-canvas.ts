// Draws the part of a map that is in view, as a game would: by the kit, through the draw list.

import { h, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { canvasContext } from '../../../runtime/browser/dom/elements.ts';
import { createCamera } from '../../../runtime/drawing/camera.ts';
import { createCanvasRenderer } from '../../../runtime/drawing/canvas-renderer.ts';
import { type Display, Graphics } from '../../../runtime/drawing/graphics.ts';
import { packSprites, type Sheet, type Sprites } from '../../../runtime/drawing/sprites.ts';
import { TILE_BITS, type TileMapData } from '../../../runtime/kits/maps/map-data.ts';
import { createTileMap } from '../../../runtime/kits/maps/tile-map.ts';
import { Tiles } from '../../../runtime/kits/maps/tiles.ts';
import type { Area } from '../../../runtime/math/numbers.ts';
import type { Thumbnail } from '../shared/protocol.ts';
import { urlOf } from '../state/ask.ts';

/** A map has no text, so the typeface is never used. */
const DISPLAY: Display = {
  typeface: { measure: () => 0, paint: () => canvasContext(1, 1).canvas },
  scale: 1,
  reducedMotion: false,
  bindingLabel: () => '',
};

async function loadSprites(images: readonly string[]): Promise<Sprites> {
  const sheets = images.map(async (image): Promise<[string, Sheet]> => {
    const picture = await createImageBitmap(await (await fetch(urlOf(image), { cache: 'no-cache' })).blob());
    return [image, { picture, width: picture.width, height: picture.height, cuts: [], tags: {} }];
  });
  return packSprites(new Map(await Promise.all(sheets)), canvasContext(1, 1).canvas);
}

export function thumbnailOfTile(map: TileMapData, cell: number): Thumbnail | undefined {
  const tile = new Tiles(map).get(cell & TILE_BITS);
  return tile
    ? {
        file: map.images[tile.grid.image],
        x: tile.x,
        y: tile.y,
        width: tile.grid.width,
        height: tile.grid.height,
      }
    : undefined;
}

interface MapCanvasProps {
  map: TileMapData;
  /** In CSS pixels, from the map's top left corner. */
  view: Area;
  zoom: number;
  /** The images are read again when this changes. */
  revision: number;
}

export function MapCanvas({ map, view, zoom, revision }: MapCanvasProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const images = map.images.join();
  const [loaded, setLoaded] = useState<{ images: string; sprites: Sprites }>();
  // A missing image is a fault of the map, which the list of problems shows.
  useEffect(
    () =>
      void loadSprites(map.images).then(
        (sprites) => setLoaded({ images, sprites }),
        () => {},
      ),
    [images, revision],
  );
  const tileMap = useMemo(
    () =>
      loaded?.images === images &&
      createTileMap({
        ...map,
        layers: map.layers.map((layer) => ({ ...layer, parallaxX: 1, parallaxY: 1 })),
      }),
    [loaded, map],
  );
  const render = useMemo(
    () =>
      loaded &&
      createCanvasRenderer(canvas.current!.getContext('2d')!, canvasContext, { isTransparent: true }),
    [loaded],
  );

  useLayoutEffect((): void => {
    if (!tileMap || view.width <= 0 || view.height <= 0) return;
    const scale = zoom * devicePixelRatio;
    Object.assign(canvas.current!, {
      width: view.width * devicePixelRatio,
      height: view.height * devicePixelRatio,
    });
    const size = { width: view.width / zoom, height: view.height / zoom };
    const g = new Graphics(size.width, size.height, { ...DISPLAY, scale });
    g.begin(loaded!.sprites, 0, 1, 0);
    tileMap.draw(
      g,
      createCamera({
        ...size,
        start: { x: view.x / zoom + size.width / 2, y: view.y / zoom + size.height / 2 },
      }),
    );
    render!(g.list, scale);
  }, [tileMap, zoom, view.x, view.y, view.width, view.height]);

  return h('canvas', {
    ref: canvas,
    style: { left: `${view.x}px`, top: `${view.y}px`, width: `${view.width}px`, height: `${view.height}px` },
  }) as VNode;
}
