import { expect, test } from 'vitest';
import { stateMachine } from './machine.ts';
import { ease, sequence, tween, wait } from './sequence.ts';

test('a change waits for the end of the update, the first wins, and each state counts from 0', () => {
  const log: string[] = [];
  const scenes = stateMachine({
    play: {
      enter: () => void log.push('enter play'),
      update(): void {
        if (scenes.frame === 1) {
          scenes.change('pause');
          scenes.change('over');
        }
        log.push(`${scenes.current} ${scenes.frame}`);
      },
    },
    pause: {
      update(): void {
        log.push(`pause ${scenes.frame} after ${scenes.previous}`);
        scenes.back();
      },
    },
    over: {},
  });
  for (let frame = 0; frame < 4; frame++) scenes.update();
  expect(log).toEqual(['enter play', 'play 0', 'play 1', 'pause 0 after play', 'enter play', 'play 0']);
});

test('a change from outside happens before the next update, and a mistyped one throws', () => {
  const anchor = stateMachine<string>({ held: {}, thrown: {} });
  anchor.change('thrown');
  expect(anchor.current).toBe('held');
  anchor.update();
  expect([anchor.current, anchor.frame]).toEqual(['thrown', 1]);
  expect(() => anchor.change('hled')).toThrow('no state "hled"; did you mean "held"?');
});

test('a sequence waits, tweens and ends on exact frames', () => {
  const door = { x: 0 };
  const opening = sequence(function* () {
    yield* wait(2);
    yield* tween(door, { x: 8 }, 4, ease.linear);
    yield* wait(() => door.x === 8);
    yield* tween(door, { x: -1 }, 0);
  });
  const path: number[] = [];
  for (let frame = 0; frame < 20 && !opening.done; frame++) {
    opening.update();
    path.push(door.x);
  }
  expect(path).toEqual([0, 0, 2, 4, 6, 8, -1]);
});

test.each(Object.entries(ease))('the curve %s runs from 0 to 1', (_, curve) => {
  expect(curve(0)).toBeCloseTo(0, 12);
  expect(curve(1)).toBe(1);
});
