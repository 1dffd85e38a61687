// Records docs/play.gif: the test bot playing a stage, drawn by the Canvas 2D back end. Needs ffmpeg.

import { spawnSync } from 'node:child_process';
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { createCanvasRenderer } from '../runtime/drawing/canvas-renderer.ts';
import { Graphics } from '../runtime/drawing/graphics.ts';
import { createTypeface } from '../runtime/drawing/typeface.ts';
import { steer } from '../tests/shooter-bot.ts';
import { headlessDisplay, createNodeHost } from '../tools/headless/node-host.ts';
import { startArray } from '../tools/headless/start-array.ts';
import { loadProject } from '../tools/project/load-project.ts';
import { TestGame } from '../tools/testing/test-game.ts';

const STAGE = '03-wreck';
const FIRST_FRAME = 150;
const PICTURES = 90;
const FRAMES_PER_PICTURE = 3;

function createContext(width: number, height: number): CanvasRenderingContext2D {
  return createCanvas(width, height).getContext('2d') as unknown as CanvasRenderingContext2D;
}

GlobalFonts.registerFromPath(
  'node_modules/@fontsource/dotgothic16/files/dotgothic16-latin-400-normal.woff2',
  'Dot',
);
const { project, root } = await loadProject('.');
const { width, height } = project.game;
const white = createContext(1, 1);
white.fillStyle = '#fff';
white.fillRect(0, 0, 1, 1);
const game = new TestGame(project, {
  ...createNodeHost(root),
  whitePixel: white.canvas,
  decodePicture: (bytes) => loadImage(bytes),
});
await game.driver.load({ gameflag: startArray(project, { screen: 'anchor', stage: STAGE }) });

const screen = createContext(width, height);
const render = createCanvasRenderer(screen, createContext);
const g = new Graphics(width, height, { ...headlessDisplay, typeface: createTypeface('Dot', createContext) });
const pictures: Uint8ClampedArray[] = [];
while (pictures.length < PICTURES) {
  game.hold(...steer(game));
  await game.step(FRAMES_PER_PICTURE);
  if (game.frame < FIRST_FRAME) continue;
  game.driver.draw(g, 1);
  render(g.list, 1);
  pictures.push(screen.getImageData(0, 0, width, height).data);
}

const input = `-f rawvideo -pix_fmt rgba -s ${width}x${height} -r ${60 / FRAMES_PER_PICTURE} -i -`;
const palette = 'split[a][b];[a]palettegen=64[p];[b][p]paletteuse=dither=none';
const { status } = spawnSync(
  'ffmpeg',
  ['-y', '-v', 'error', ...input.split(' '), '-vf', palette, 'docs/play.gif'],
  {
    input: Buffer.concat(pictures.map((picture) => new Uint8Array(picture))),
  },
);
if (status !== 0) throw new Error('ffmpeg is missing, or failed');
