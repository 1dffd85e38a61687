// A Blitter, which Phaser documents for many sprites that the game moves itself.

import * as Phaser from 'phaser';
import ball from '../../games/stress/screens/_shared/ball.png?no-inline';
import {
  createTally,
  HEIGHT,
  SPRITE_SIZE,
  spriteStarts,
  WIDTH,
} from '../../games/stress/screens/_shared/work.ts';

const count = Number(location.hash.slice(1));
const { x, y, vx, vy } = spriteStarts(count);
const tally = createTally();

class Sprites extends Phaser.Scene {
  private bobs: Phaser.GameObjects.Bob[] = [];

  preload(): void {
    this.load.image('ball', ball);
  }

  create(): void {
    const blitter = this.add.blitter(-SPRITE_SIZE / 2, -SPRITE_SIZE / 2, 'ball');
    this.bobs = Array.from(x, (_, i) => blitter.create(x[i], y[i]));
  }

  update(): void {
    const { bobs } = this;
    for (let i = 0; i < count; i++) {
      bobs[i].x = x[i] += vx[i];
      bobs[i].y = y[i] += vy[i];
      if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
      if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
    }
    tally.endStep();
  }
}

const render = { antialias: false, antialiasGL: false, roundPixels: false };
void new Phaser.Game({
  type: Phaser.WEBGL,
  width: WIDTH,
  height: HEIGHT,
  render,
  audio: { noAudio: true },
  scene: Sprites,
});
