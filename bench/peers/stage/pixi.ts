// The renderer alone, as for its size. It starts while the picture and the stage download.

import { Sprite, Texture, WebGLRenderer } from 'pixi.js';
import dot from '../../games/one-stage/screens/dot.png?no-inline';
import stageFile from '../../games/one-stage/stages/title/first.json?url&no-inline';

async function start(): Promise<void> {
  const renderer = new WebGLRenderer();
  const [stage, picture] = await Promise.all([
    fetch(stageFile).then((response) => response.json()),
    fetch(dot).then(async (response) => createImageBitmap(await response.blob())),
    renderer.init({ width: 640, height: 360, skipExtensionImports: true }),
  ]);
  document.body.append(renderer.canvas);
  const sprite = new Sprite(Texture.from(picture));
  sprite.position.set(stage.x, stage.y);
  addEventListener(
    'keydown',
    ({ key }) => (sprite.x += Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')),
  );
  requestAnimationFrame(function frame(): void {
    requestAnimationFrame(frame);
    renderer.render(sprite);
  });
}

void start();
