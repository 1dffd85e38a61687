import { expect, test } from 'vitest';
import { PadReader } from './pad-reader.ts';

function device(mapping: string, axes: number[], on: number[] = []) {
  let now = 0;
  const state = (tilt: number[], pressed: number[]) =>
    ({
      id: 'a',
      mapping,
      axes: tilt,
      buttons: [0, 1].map((n) => ({ pressed: pressed.includes(n) })),
    }) as never;
  const reader = new PadReader(state(axes, on), now);
  return (tilt = axes, pressed = on, ms = 16) => {
    reader.read(state(tilt, pressed), (now += ms));
    return { down: reader.down.flatMap((isDown, n) => (isDown ? n : [])), x: reader.stick[0] + 0 || 0 };
  };
}

test('a standard pad counts from the press that reveals it', () => {
  expect(device('standard', [-1, 0], [0])()).toEqual({ down: [0, 14], x: -127 });
});

test('pedals that rest at −1, and a switch that is on, hold nothing, even after they are used', () => {
  const read = device('', [-1, -1], [1]);
  expect(read()).toEqual({ down: [], x: 0 });
  expect(read([0, -1], [0, 1])).toEqual({ down: [0], x: 0 });
  expect(read()).toEqual({ down: [], x: 0 });
});

test('a stick without the standard layout works once it has been at rest', () => {
  expect(device('', [0, 0])([1, 0]).down).toEqual([15]);
  const read = device('', [1, 0]);
  read([0, 0], [], 600);
  expect(read([1, 0]).down).toEqual([15]);
});
