import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '../../math/numbers.ts';
import { placeBar } from './bar-layout.ts';

const ROOM = { x: 0, y: 0, width: 390, height: 300 };
const BAR = { width: 210, height: 44 };

test('the bar goes to the top right, below a box that is there, and nowhere if there is no room', () => {
  expect(placeBar([ROOM], BAR, [])).toMatchObject({ x: 176, y: 4 });
  expect(placeBar([ROOM], BAR, [{ ...ROOM, height: 100 }])).toMatchObject({ x: 176, y: 100 });
  expect(placeBar([ROOM], BAR, [{ ...ROOM, height: 270 }])).toBeUndefined();
});

test('it is inside the room, and covers nothing', () => {
  const area = fc.record({ x: fc.nat(390), y: fc.nat(300), width: fc.nat(300), height: fc.nat(100) });
  fc.assert(
    fc.property(fc.array(area, { maxLength: 5 }), (taken) => {
      const place = placeBar([ROOM], BAR, taken);
      fc.pre(place !== undefined);
      expect(taken.filter((each) => overlaps(each, place))).toEqual([]);
      expect(Math.min(place.x, place.y, 390 - place.x - 210, 300 - place.y - 44)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 14 },
  );
});
