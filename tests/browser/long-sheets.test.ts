// Pictures that no texture can hold whole, and where a zoomed and turned camera puts them.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { tempProject } from '../temp-project.ts';
import {
  buildSite,
  channelsAt,
  nextPicture,
  openGame,
  OUR_GAME,
  runFrames,
  serve,
  sharedBrowser,
} from './harness/index.ts';

const LENGTH = 20_000;
const CELL = 40;

const colourOf = (cell: number) => [cell % 256, cell >> 1, 200];

/** Each cell has a colour of its own. Cell 102 lies across the first cut, at 4,096. */
function strip(isTall: boolean): Buffer {
  const canvas = isTall ? createCanvas(CELL, LENGTH) : createCanvas(LENGTH, CELL);
  const context = canvas.getContext('2d');
  for (let cell = 0; cell < LENGTH / CELL; cell++) {
    context.fillStyle = `rgb(${colourOf(cell)})`;
    context.fillRect(isTall ? 0 : cell * CELL, isTall ? cell * CELL : 0, CELL, CELL);
  }
  return canvas.toBuffer('image/png');
}

const SCREEN = `import { createCamera, createPool, defineScreen } from 'gameflag';
const FRAMES = [0, 102, 300, 499];
export default defineScreen({
  assets: { wide: { file: 'wide.png', grid: [40, 40] }, tall: { file: 'tall.png', grid: [40, 40] }, whole: 'wide.png' },
  main({ pools, width, height }) {
    const pool = createPool(pools, 'things', 4);
    FRAMES.forEach((frame, n) => pool.spawn(20 + n * 40, 100, { sprite: 'wide', frame, rotation: 90 }));
    const camera = createCamera({ width, height, zoom: 2, rotation: 90, start: { x: 8180, y: 0 } });
    return { draw(g) {
      FRAMES.forEach((frame, n) => {
        g.sprite('wide', 20 + n * 40, 20, { frame });
        g.sprite('tall', 20 + n * 40, 60, { frame, flipY: true });
      });
      g.pool(pool);
      g.sprite('whole', -16_300, 120, { originX: 0, originY: 0 });
      g.clip({ x: 200, y: 0, width: 440, height: 120 });
      g.camera(camera);
      g.sprite('whole', 0, 0, { originX: 0 });
    } };
  },
});`;

test.each([true, false])('a sheet 20,000 pixels long draws, with WebGL2 %s', async (webgl2) => {
  const { root } = tempProject({
    'index.html': readFileSync(path.join(OUR_GAME, 'bench/games/one-sprite/index.html')),
    'screens/title.ts': SCREEN,
    'screens/wide.png': strip(false),
    'screens/tall.png': strip(true),
  });
  const server = await serve((await buildSite(root)).folder);
  onTestFinished(() => server.close());
  const page = await openGame(await sharedBrowser({ webgl2 }), server.url, {
    viewport: { width: 640, height: 360 },
  });
  await runFrames(page, 2);
  const picture = await nextPicture(page);

  for (let x = 0; x < 160; x++) {
    const cell = [0, 102, 300, 499][Math.floor(x / CELL)];
    for (const y of [0, 39, 40, 63, 64, 79, 80, 95, 96, 119])
      expect(channelsAt(picture, x, y), `at ${x}, ${y}`).toEqual(colourOf(cell));
  }
  for (let x = 0; x < 640; x++)
    expect(channelsAt(picture, x, 140)).toEqual(colourOf(Math.floor((16_300 + x) / CELL)));
  // The camera has turned a quarter clockwise, so what lies to its right shows above it.
  for (let y = 0; y < 120; y++)
    expect(channelsAt(picture, 320, y)).toEqual(colourOf(Math.floor((8180 + (179.5 - y) / 2) / CELL)));
});
