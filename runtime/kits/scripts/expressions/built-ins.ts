// The operators and functions that every expression may use. The functions have Yarn's names and meanings.

import type { Scalar } from '../../../flags/declare.ts';
import type { Signature, ValueType } from './expression.ts';
import { asText, format } from './format.ts';

export interface BuiltIn extends Signature {
  /** The last parameter may be given any number of times. */
  repeats?: boolean;
  /** `random` gives a number from 0 up to, but not including, 1. */
  run(operands: never, random: () => number): Scalar;
}

type Run = (operands: number[], random: () => number) => Scalar;

function ofNumbers(count: number, returns: ValueType, run: Run): BuiltIn {
  return { parameters: Array.from({ length: count }, () => 'number'), returns, run };
}

function folded(combine: (a: number, b: number) => number): BuiltIn {
  return { ...ofNumbers(2, 'number', (all) => all.reduce((a, b) => combine(a, b))), repeats: true };
}

function conversion(returns: ValueType, convert: (value: Scalar) => Scalar): BuiltIn {
  return { parameters: ['any'], returns, run: ([value]: Scalar[]) => convert(value) };
}

/** A half goes to the even neighbour, as it does in Yarn Spinner. */
function round(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

function roundPlaces(value: number, places: number): number {
  // Read from text, because `**` may give different results in different browsers.
  const scale = Number(`1e${Math.trunc(places)}`);
  return Number.isFinite(value * scale) ? round(value * scale) / scale : value;
}

function toNumber(value: Scalar): number {
  if (typeof value === 'string' && !/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim()))
    throw new Error(`${JSON.stringify(value)} is not a number`);
  return Number(value);
}

function toBool(value: Scalar): boolean {
  if (typeof value !== 'string') return Boolean(value);
  const word = value.trim().toLowerCase();
  if (word !== 'true' && word !== 'false') throw new Error(`${JSON.stringify(value)} is not true or false`);
  return word === 'true';
}

export const BUILT_INS: Readonly<Record<string, BuiltIn>> = {
  '+': folded((a, b) => a + b),
  '-': folded((a, b) => a - b),
  '*': folded((a, b) => a * b),
  '/': folded((a, b) => a / b),
  '%': folded((a, b) => a % b),
  '==': { parameters: ['any', 'any'], returns: 'bool', run: ([a, b]: Scalar[]) => a === b },
  '!=': { parameters: ['any', 'any'], returns: 'bool', run: ([a, b]: Scalar[]) => a !== b },
  '<': ofNumbers(2, 'bool', ([a, b]) => a < b),
  '<=': ofNumbers(2, 'bool', ([a, b]) => a <= b),
  '>': ofNumbers(2, 'bool', ([a, b]) => a > b),
  '>=': ofNumbers(2, 'bool', ([a, b]) => a >= b),
  join: {
    parameters: ['any'],
    repeats: true,
    returns: 'string',
    run: (all: Scalar[]) => all.map(asText).join(''),
  },
  min: folded(Math.min),
  max: folded(Math.max),
  chance: ofNumbers(1, 'bool', ([odds], random) => random() < odds),
  random: ofNumbers(0, 'number', (_, random) => random()),
  random_range: ofNumbers(
    2,
    'number',
    ([min, max], random) => min + Math.floor(random() * (Math.floor(max - min) + 1)),
  ),
  random_range_float: ofNumbers(2, 'number', ([min, max], random) => min + random() * (max - min)),
  dice: ofNumbers(
    1,
    'number',
    ([sides], random) => 1 + Math.floor(random() * Math.max(0, Math.floor(sides))),
  ),
  round: ofNumbers(1, 'number', ([value]) => round(value)),
  round_places: ofNumbers(2, 'number', ([value, places]) => roundPlaces(value, places)),
  floor: ofNumbers(1, 'number', ([value]) => Math.floor(value)),
  ceil: ofNumbers(1, 'number', ([value]) => Math.ceil(value)),
  inc: ofNumbers(1, 'number', ([value]) => Math.floor(value) + 1),
  dec: ofNumbers(1, 'number', ([value]) => Math.ceil(value) - 1),
  decimal: ofNumbers(1, 'number', ([value]) => value - Math.trunc(value)),
  int: ofNumbers(1, 'number', ([value]) => Math.trunc(value)),
  string: conversion('string', asText),
  number: conversion('number', toNumber),
  bool: conversion('bool', toBool),
  format_invariant: ofNumbers(1, 'string', ([value]) => asText(value)),
  format: {
    parameters: ['string', 'any'],
    returns: 'string',
    run: ([pattern, value]: Scalar[]) => format(String(pattern), value),
  },
};
