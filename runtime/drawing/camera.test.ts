import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCamera } from './camera.ts';

const VIEW = { width: 320, height: 180 };
const CORNERS = [0, 320].flatMap((x) => [0, 180].map((y) => ({ x, y })));
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const zooms = fc.integer({ min: 2, max: 40 }).map((tenths) => tenths / 10);
const degrees = fc.integer({ min: -720, max: 720 });
const points = fc.record({
  x: fc.integer({ min: -500, max: 3000 }),
  y: fc.integer({ min: -500, max: 3000 }),
});

test('zoom and rotation are about the middle of the view', () => {
  const camera = createCamera({ ...VIEW, start: { x: 1000, y: 500 }, zoom: 2, rotation: 90 });
  expect(camera.toPicture({ x: 1000, y: 500 })).toEqual(near({ x: 160, y: 90 }));
  expect(camera.toPicture({ x: 1010, y: 500 })).toEqual(near({ x: 160, y: 70 }));
});

test('toWorld undoes toPicture', () => {
  fc.assert(
    fc.property(zooms, degrees, points, points, (zoom, rotation, start, point) => {
      const camera = createCamera({ ...VIEW, zoom, rotation, start });
      expect(camera.toWorld(camera.toPicture(point))).toEqual(near(point));
    }),
    { seed: 1 },
  );
});

test('no corner of the picture leaves the bounds', () => {
  const bounds = { x: 100, y: 100, width: 2000, height: 2000 };
  fc.assert(
    fc.property(zooms, degrees, points, (zoom, rotation, target) => {
      const camera = createCamera({ ...VIEW, bounds });
      Object.assign(camera, { zoom, rotation }).update(target);
      const places = CORNERS.flatMap((corner) => Object.values(camera.toWorld(corner)));
      expect(Math.min(...places)).toBeGreaterThan(99.999);
      expect(Math.max(...places)).toBeLessThan(2100.001);
    }),
    { seed: 1 },
  );
});

test('a fast display draws between two updates, by the shorter way round', () => {
  const camera = createCamera({ ...VIEW, rotation: 350 });
  Object.assign(camera, { zoom: 3, rotation: 10 }).update();
  expect(camera.lensAt(0.5)).toMatchObject({ zoom: 2, across: 2, down: expect.closeTo(0) });
});

test('a zoom of 0 still gives a view with an end', () => {
  expect(createCamera({ ...VIEW, zoom: 0 }).toWorld({ x: 320, y: 90 })).toEqual(
    near({ x: 160 + 160 * 16, y: 90 }),
  );
});
