// A SpriteGPULayer whose buffer the game writes directly. A Blitter cannot turn or scale.

import * as Phaser from 'phaser';
import {
  createTally,
  HEIGHT,
  mixedStarts,
  pictureAt,
  PICTURES,
  SPRITE_SIZE,
  WIDTH,
} from '../../games/stress/screens/_shared/work.ts';
import sheet from './looks.png?no-inline';

const RADIANS = Math.PI / 180;
/** Where a member's values are in the buffer. */
const [X, Y, ROTATION, FRAME] = [0, 4, 8, 24];
const count = Number(location.hash.slice(1));
const { x, y, vx, vy, look, age, rotation, spin, scale, tint } = mixedStarts(count);
const tally = createTally();

class Sprites extends Phaser.Scene {
  private layer!: Phaser.GameObjects.SpriteGPULayer;
  private firstFrame = 0;

  preload(): void {
    this.load.spritesheet('looks', sheet, { frameWidth: SPRITE_SIZE, frameHeight: SPRITE_SIZE });
  }

  create(): void {
    this.layer = this.add.spriteGPULayer('looks', count);
    this.firstFrame = Reflect.get(this.layer.frameDataIndices, 0);
    for (let i = 0; i < count; i++) {
      this.layer.addMember({
        scaleX: scale[i],
        scaleY: scale[i],
        tintTopLeft: tint[i],
        tintTopRight: tint[i],
        tintBottomLeft: tint[i],
        tintBottomRight: tint[i],
      });
    }
  }

  update(): void {
    const floats = this.layer.submitterNode.instanceBufferLayout.buffer.viewF32!;
    const stride = this.layer.getDataByteSize() / 4;
    tally.endStep();
    const { steps } = tally;
    const { firstFrame } = this;
    for (let i = 0, at = 0; i < count; i++, at += stride) {
      floats[at + X] = x[i] += vx[i];
      floats[at + Y] = y[i] += vy[i];
      if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
      if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
      floats[at + ROTATION] = (rotation[i] += spin[i]) * RADIANS;
      floats[at + FRAME] = firstFrame + look[i] * PICTURES + pictureAt(age[i] + steps);
    }
    this.layer.setAllSegmentsNeedUpdate();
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
