// A ParticleContainer in which only positions are dynamic, drawn by the bare renderer.

import { Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import ball from '../../games/stress/screens/_shared/ball.png?no-inline';
import { createTally, HEIGHT, spriteStarts, WIDTH } from '../../games/stress/screens/_shared/work.ts';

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
  const texture = Texture.from(await createImageBitmap(await (await fetch(ball)).blob()));
  texture.source.scaleMode = 'nearest';
  const { x, y, vx, vy } = spriteStarts(count);
  const particles = Array.from(
    x,
    (_, i) => new Particle({ texture, x: x[i], y: y[i], anchorX: 0.5, anchorY: 0.5 }),
  );
  const dynamicProperties = { position: true, vertex: false, rotation: false, uvs: false, color: false };
  const container = new ParticleContainer({ texture, particles, dynamicProperties });
  container.update();
  const tally = createTally();

  requestAnimationFrame(function frame(): void {
    requestAnimationFrame(frame);
    for (let i = 0; i < count; i++) {
      const particle = particles[i];
      particle.x += vx[i];
      particle.y += vy[i];
      if (particle.x < 0 || particle.x > WIDTH) vx[i] = -vx[i];
      if (particle.y < 0 || particle.y > HEIGHT) vy[i] = -vy[i];
    }
    tally.endStep();
    renderer.render(container);
  });
}

void start(Number(location.hash.slice(1)));
