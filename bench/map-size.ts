// `npx tsx bench/map-size.ts`: what a frame costs on a 1,000 × 1,000 map, over one on a 100 × 100 map.

import { createCamera } from '../runtime/drawing/camera.ts';
import { Graphics } from '../runtime/drawing/graphics.ts';
import { packSprites } from '../runtime/drawing/sprites.ts';
import type { TileMapData } from '../runtime/kits/maps/map-data.ts';
import { createTileMap } from '../runtime/kits/maps/tile-map.ts';
import { createRandom } from '../runtime/math/random.ts';
import { convert } from '../tools/convert/convert.ts';
import { headlessDisplay } from '../tools/headless/node-host.ts';
import { png } from '../tests/memory-game.ts';

const GOAL = 1.2;
const ROUNDS = 101;
const FRAMES = 20;
const VIEW = { width: 640, height: 360 };

/** Three layers of random tiles, read from TMX as a game's map would be. */
async function importMap(side: number): Promise<TileMapData> {
  const random = createRandom(Int32Array.of(1), 0);
  const layers = [1, 0.3, 0.1].map((share) => {
    const cells = Array.from({ length: side * side }, () =>
      random.between(0, 1) < share ? Math.floor(random.between(1, 257)) : 0,
    );
    return `<layer><data encoding="csv">${cells}</data></layer>`;
  });
  const tmx = `<map width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>${layers.join('')}</map>`;
  const read = (file: string): Uint8Array => (file === 'tiles.png' ? png(256, 256) : Buffer.from(tmx));
  const { data, faults } = await convert('map.tmx', read, { stem: 'map', pathTo: (file) => file });
  if (!data) throw new Error(faults[0].message);
  return data as TileMapData;
}

/** Returns a function that plays some frames, and gives the microseconds that each took. */
async function prepare(side: number): Promise<() => number> {
  const started = performance.now();
  const map = createTileMap(await importMap(side));
  console.log(`${side} × ${side}: made and imported in ${Math.round(performance.now() - started)} ms`);
  const picture = { width: 256, height: 256 };
  const sprites = packSprites(new Map([['tiles.png', { picture, ...picture, cuts: [], tags: {} }]]), {
    width: 1,
    height: 1,
  });
  const g = new Graphics(VIEW.width, VIEW.height, headlessDisplay);
  const camera = { ...createCamera(VIEW) };
  const hero = { x: 0, y: 0, width: 12, height: 12 };
  let frame = 0;
  return (): number => {
    const start = performance.now();
    for (const end = frame + FRAMES; frame < end; frame++) {
      map.move(hero, 7, 5);
      // The view stays off the edges, where it would line up with the grid and show fewer cells.
      hero.x %= map.width - VIEW.width;
      hero.y %= map.height - VIEW.height;
      camera.x = camera.lastX = hero.x;
      camera.y = camera.lastY = hero.y;
      g.begin(sprites, frame, 1, 0);
      map.draw(g, camera);
    }
    return ((performance.now() - start) * 1000) / FRAMES;
  };
}

const players = [await prepare(100), await prepare(1000)];
// In turns, so that a busy machine slows both alike.
const rounds = Array.from({ length: ROUNDS }, () => players.map((play) => play()));
const [small, large] = [0, 1].map(
  (at) => rounds.map((round) => round[at]).toSorted((a, b) => a - b)[ROUNDS >> 1],
);
console.log(
  `${small.toFixed(0)} µs and ${large.toFixed(0)} µs a frame: ${(large / small).toFixed(2)} times (goal: ${GOAL})`,
);
process.exitCode = large / small <= GOAL ? 0 : 1;
