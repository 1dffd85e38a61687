// A SpriteGPULayer whose buffer the game writes directly, which is its fastest way to move every member.

import * as Phaser from 'phaser';
import ball from '../../games/stress/screens/_shared/ball.png?no-inline';
import { createTally, HEIGHT, spriteStarts, WIDTH } from '../../games/stress/screens/_shared/work.ts';

const count = Number(location.hash.slice(1));
const { x, y, vx, vy } = spriteStarts(count);
const tally = createTally();

class Sprites extends Phaser.Scene {
  private layer!: Phaser.GameObjects.SpriteGPULayer;

  preload(): void {
    this.load.image('ball', ball);
  }

  create(): void {
    this.layer = this.add.spriteGPULayer('ball', count);
    for (let i = 0; i < count; i++) this.layer.addMember({ x: x[i], y: y[i] });
  }

  update(): void {
    const floats = this.layer.submitterNode.instanceBufferLayout.buffer.viewF32!;
    const stride = this.layer.getDataByteSize() / 4;
    for (let i = 0; i < count; i++) {
      floats[i * stride] = x[i] += vx[i];
      floats[i * stride + 4] = y[i] += vy[i];
      if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
      if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
    }
    this.layer.setAllSegmentsNeedUpdate();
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
