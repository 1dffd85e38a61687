// A ParticleContainer in which only what changes is dynamic: position, rotation and picture.

import { Particle, ParticleContainer, Rectangle, Texture, WebGLRenderer } from 'pixi.js';
import {
  createTally,
  HEIGHT,
  LOOKS,
  mixedStarts,
  pictureAt,
  PICTURES,
  SPRITE_SIZE,
  WIDTH,
} from '../../games/stress/screens/_shared/work.ts';
import sheet from './looks.png?no-inline';

const RADIANS = Math.PI / 180;

async function start(count: number): Promise<void> {
  const renderer = new WebGLRenderer();
  await renderer.init({
    width: WIDTH,
    height: HEIGHT,
    antialias: false,
    depth: false,
    skipExtensionImports: true,
  });
  document.body.append(renderer.canvas);
  const texture = Texture.from(await createImageBitmap(await (await fetch(sheet)).blob()));
  const { source } = texture;
  source.scaleMode = 'nearest';
  const pictures = Array.from({ length: LOOKS * PICTURES }, (_, at) => {
    const [left, top] = [at % PICTURES, Math.floor(at / PICTURES)].map((cells) => cells * SPRITE_SIZE);
    return new Texture({ source, frame: new Rectangle(left, top, SPRITE_SIZE, SPRITE_SIZE) });
  });
  const { x, y, vx, vy, look, age, rotation, spin, scale, tint } = mixedStarts(count);
  const shared = { texture: pictures[0], anchorX: 0.5, anchorY: 0.5 };
  const particles = Array.from(
    x,
    (_, i) =>
      new Particle({ ...shared, x: x[i], y: y[i], scaleX: scale[i], scaleY: scale[i], tint: tint[i] }),
  );
  const dynamicProperties = { position: true, vertex: false, rotation: true, uvs: true, color: false };
  const container = new ParticleContainer({ texture, particles, dynamicProperties });
  container.update();
  const tally = createTally();

  requestAnimationFrame(function frame(): void {
    requestAnimationFrame(frame);
    tally.endStep();
    const { steps } = tally;
    for (let i = 0; i < count; i++) {
      const particle = particles[i];
      particle.x += vx[i];
      particle.y += vy[i];
      if (particle.x < 0 || particle.x > WIDTH) vx[i] = -vx[i];
      if (particle.y < 0 || particle.y > HEIGHT) vy[i] = -vy[i];
      particle.rotation = (rotation[i] += spin[i]) * RADIANS;
      particle.texture = pictures[look[i] * PICTURES + pictureAt(age[i] + steps)];
    }
    renderer.render(container);
  });
}

void start(Number(location.hash.slice(1)));
