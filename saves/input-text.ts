// A recording as compact text. Each number is written in base 64, five bits to a letter, with the sixth
// saying that more follow. A change is two numbers, or three after a pause:
// channel × 3 + min(wait, 2), [wait − 2], change in value (0, −1, 1, −2 … as 0, 1, 2, 3 …),
// where `wait` is the ticks since the last change. A moving pointer waits one tick, which costs no letter.

import type { Recording } from '../runtime/input/recording.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function spell(number: number): string {
  return number < 32 ? LETTERS[number] : LETTERS[32 + (number % 32)] + spell(Math.floor(number / 32));
}

function* numbersIn(text: string): Generator<number, undefined> {
  let number = 0;
  let weight = 1;
  for (const letter of text) {
    const digit = LETTERS.indexOf(letter);
    number += (digit % 32) * weight;
    weight *= 32;
    if (digit >= 32) continue;
    yield number;
    [number, weight] = [0, 1];
  }
}

export function encodeChanges(changes: Recording['changes']): string {
  const values = new Map<number, number>();
  let text = '';
  for (let at = 0, lastTick = 0; at < changes.length; at += 3) {
    const [tick, channel, value] = [changes[at], changes[at + 1], changes[at + 2]];
    const step = value - (values.get(channel) ?? 0);
    const wait = tick - lastTick;
    text += wait < 2 ? spell(channel * 3 + wait) : spell(channel * 3 + 2) + spell(wait - 2);
    text += spell(step < 0 ? -2 * step - 1 : 2 * step);
    values.set(channel, value);
    lastTick = tick;
  }
  return text;
}

export function decodeChanges(text: string): Recording['changes'] {
  const values = new Map<number, number>();
  const changes: number[] = [];
  const numbers = numbersIn(text);
  let tick = 0;
  for (const head of numbers) {
    const channel = Math.floor(head / 3);
    tick += head % 3 === 2 ? 2 + (numbers.next().value ?? 0) : head % 3;
    const step = numbers.next().value ?? 0;
    const value = (values.get(channel) ?? 0) + (step % 2 === 1 ? -(step + 1) / 2 : step / 2);
    values.set(channel, value);
    changes.push(tick, channel, value);
  }
  return changes;
}
