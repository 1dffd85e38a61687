// The renderer alone, without Application, Assets or the default extensions: the least that Pixi fetches.

import { Sprite, Texture, WebGLRenderer } from 'pixi.js';
import ball from '../../games/stress/screens/_shared/ball.png?no-inline';

async function start(): Promise<void> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 640, height: 360, skipExtensionImports: true });
  document.body.append(renderer.canvas);
  const sprite = new Sprite(Texture.from(await createImageBitmap(await (await fetch(ball)).blob())));
  sprite.position.set(320, 180);
  requestAnimationFrame(function frame(): void {
    requestAnimationFrame(frame);
    renderer.render(sprite);
  });
}

void start();
