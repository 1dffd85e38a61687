// A recording as compact text. Each number is written in base 64, five bits to a letter, with the sixth
// saying that more follow. A change is two numbers, or three when it starts a new tick:
// channel × 2 + startsTick, [ticks since the last change], change in value (0, −1, 1, −2 … as 0, 1, 2, 3 …).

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
    text += tick > lastTick ? spell(channel * 2 + 1) + spell(tick - lastTick) : spell(channel * 2);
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
    const channel = Math.floor(head / 2);
    if (head % 2 === 1) tick += numbers.next().value ?? 0;
    const step = numbers.next().value ?? 0;
    const value = (values.get(channel) ?? 0) + (step % 2 === 1 ? -(step + 1) / 2 : step / 2);
    values.set(channel, value);
    changes.push(tick, channel, value);
  }
  return changes;
}
