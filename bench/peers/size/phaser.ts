import * as Phaser from 'phaser';
import ball from '../../games/stress/screens/_shared/ball.png?no-inline';

class Title extends Phaser.Scene {
  preload(): void {
    this.load.image('ball', ball);
  }

  create(): void {
    this.add.image(320, 180, 'ball');
  }
}

void new Phaser.Game({ type: Phaser.WEBGL, width: 640, height: 360, scene: Title });
