import * as Phaser from 'phaser';
import dot from '../../games/one-stage/screens/dot.png?no-inline';
import stageFile from '../../games/one-stage/stages/title/first.json?url&no-inline';

class Title extends Phaser.Scene {
  preload(): void {
    this.load.image('dot', dot);
    this.load.json('stage', stageFile);
  }

  create(): void {
    const { x, y } = this.cache.json.get('stage');
    const image = this.add.image(x, y, 'dot');
    const { left, right } = this.input.keyboard!.createCursorKeys();
    this.events.on('update', () => (image.x += Number(right.isDown) - Number(left.isDown)));
  }
}

void new Phaser.Game({ type: Phaser.WEBGL, width: 640, height: 360, scene: Title });
