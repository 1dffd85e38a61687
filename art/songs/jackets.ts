import { palette as c } from '../../screens/_shared/palette.ts';
import { banded, type Ramp, ramps } from '../pictures/paint/colour.ts';
import { Picture } from '../pictures/paint/picture.ts';
import { seeded } from '../pictures/paint/random.ts';
import { box, limb, oval, placed, polygon, type Shape, union, without } from '../pictures/paint/shapes.ts';

const SIZE = 96;

function backdrop(...stops: number[]): Picture {
  return new Picture(SIZE, SIZE).rect(0, 0, SIZE, SIZE, (x, y) => banded(stops, y / SIZE, x, y, 1));
}

function swell(level: number, height: number, phase: number): Shape {
  return (x, y) => y > level + height * Math.sin(x / 9 + phase);
}

export function lanternJacket(): Picture {
  const picture = backdrop(c.ink, c.night, c.plum, c.violet, c.mauve, c.coral);
  const random = seeded(3);
  for (let i = 0; i < 26; i++) picture.dot(random() * SIZE, random() * 52, i % 3 ? c.lilac : c.white);
  picture.fill(without(oval(80, 12, 8), oval(76, 10, 7)), c.lemon);
  picture.rect(0, 76, SIZE, 20, (x, y) => banded([c.deep, c.night], (y - 76) / 20, x, y, 1));
  picture.fill(limb(0.7, 0.7, 0, 10, 46, 36, 96, 24), c.tan);
  const lantern = (x: number, top: number, radius: number, ramp: Ramp): void => {
    const y = top + radius + 4;
    picture.part((layer) => {
      layer.rect(x - 1, top, 2, radius * 2 + 14, c.gold);
      layer.rect(x - radius / 2, top + 2, radius, radius * 2 + 4, ramps.wood);
      layer.ball(x, y, radius, radius, ramp);
      for (let rib = 4 - radius; rib < radius - 2; rib += 4) {
        const half = Math.floor(Math.sqrt(radius ** 2 - rib ** 2));
        layer.dash(x - half, y + rib, half * 2, ramp[0]);
      }
      layer.fill(oval(x, y, radius * 0.35, radius * 0.5), c.lemon);
      layer.fill(oval(x, y + 1, radius * 0.17, radius * 0.28), c.white);
    });
    for (let row = 79; row < SIZE; row += 3) {
      const width = radius * (0.6 + random());
      picture.dash(x - width / 2 + random() * 4 - 2, row, width, ramp[row % 2 ? 1 : 2]);
    }
  };
  lantern(14, 17, 10, ramps.red);
  lantern(82, 27, 10, ramps.shell);
  lantern(48, 26, 18, ramps.gold);
  return picture;
}

export function herringJacket(): Picture {
  const picture = backdrop(c.sky, c.shallow, c.teal, c.sea, c.deep);
  const random = seeded(8);
  for (let i = 0; i < 22; i++) picture.fill(oval(random() * SIZE, random() * SIZE, 1 + random()), c.foam);
  const body = union(
    oval(0, 0, 15, 6),
    polygon(-11, 0, -22, -8, -19, 0, -22, 8),
    polygon(-5, -4, -4, -10, 4, -4),
  );
  for (let dancer = 0; dancer < 5; dancer++) {
    const angle = (dancer * 2 * Math.PI) / 5;
    const put = (shape: Shape): Shape =>
      placed(shape, 48 + 32 * Math.sin(angle), 49 - 32 * Math.cos(angle), 1, angle + 0.15);
    picture.part((layer) => {
      layer.fill(put(body), ramps.steel);
      layer.fill(put(without(body, box(-30, -2, 60, 20))), ramps.blue);
      layer.fill(put(oval(9, 0, 2.6)), c.white).fill(put(oval(9.5, 0, 1.4)), c.ink);
      layer.fill(put(polygon(3, 1, -3, 1, -2, 4)), c.coral);
    });
  }
  const quavers = union(oval(40, 58, 5, 4), oval(54, 55, 5, 4), box(42, 39, 3, 19), box(56, 36, 3, 19));
  return picture.part((layer) =>
    layer.fill(union(quavers, polygon(42, 38, 59, 34, 59, 40, 42, 44)), ramps.gold),
  );
}

export function tempestJacket(): Picture {
  const picture = backdrop(c.night, c.storm, c.slate, c.storm, c.night);
  const random = seeded(5);
  for (let i = 0; i < 45; i++) {
    const [x, y] = [random() * SIZE, random() * 76];
    for (let drop = 0; drop < 4; drop++) picture.dot(x - drop / 2, y + drop, c.grey);
  }
  picture.part((layer) =>
    layer.fill(polygon(75, 8, 89, 8, 80, 29, 90, 28, 68, 64, 75, 38, 65, 39), ramps.gold),
  );
  for (let x = 0; x <= SIZE; x += 16) picture.ball(x, 2 + random() * 5, 14, 10, [c.ink, c.storm, c.slate]);
  picture.fill(swell(69, 5, 1), ramps.blue);
  const heel = (shape: Shape): Shape => placed(shape, 40, 71, 1, -0.27);
  picture.part((layer) => {
    layer.fill(heel(box(-1, -42, 2, 40)), c.tan);
    layer.fill(heel(polygon(2, -38, 15, -25, 21, -8, 2, -8)), ramps.white);
    layer.fill(heel(polygon(-2, -32, -2, -8, -19, -8)), ramps.sand);
    layer.fill(heel(polygon(-1, -43, -12, -40, -1, -37)), c.red);
    layer.fill(heel(polygon(-23, -5, 27, -6, 17, 9, -18, 9)), ramps.red, 2);
  });
  picture.fill(swell(76, 5, 3.4), c.white).fill(swell(79, 5, 3.2), c.teal);
  return picture.fill(swell(87, 3, 0), c.foam).fill(swell(89, 3, -0.2), c.deep);
}
