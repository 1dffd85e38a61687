// Values as text. None of this depends on the player's language, since the result may be stored in a flag.

import type { Scalar } from '../../../flags/declare.ts';
import { tidyNumber } from '../../../math/numbers.ts';

const MOST_DIGITS = 20;

/** Spelled as Yarn Spinner does. */
export function asText(value: Scalar): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return String(typeof value === 'number' ? tidyNumber(value) : value);
}

interface Digits {
  whole?: number;
  decimals: number;
  optionalDecimals?: number;
  isGrouped?: boolean;
}

function writeDigits(
  value: number,
  { whole = 1, decimals, optionalDecimals = 0, isGrouped }: Digits,
): string {
  const fixed = Math.abs(value).toFixed(Math.min(decimals + optionalDecimals, MOST_DIGITS));
  const [before, after = ''] = fixed.split('.');
  const padded = before.padStart(Math.min(whole, MOST_DIGITS), '0');
  const fraction = after.slice(0, decimals) + after.slice(decimals).replace(/0+$/, '');
  const sign = value < 0 && Number(fixed) !== 0 ? '-' : '';
  return sign + (isGrouped ? padded.replace(/\B(?=(\d{3})+$)/g, ',') : padded) + (fraction && `.${fraction}`);
}

function formatNumber(value: number, style: string): string {
  const [, letter, given] = /^([DFNP])(\d*)$/.exec(style.toUpperCase()) ?? [];
  const decimals = given ? Number(given) : 2;
  if (letter === 'D') return writeDigits(value, { whole: Number(given), decimals: 0 });
  if (letter === 'P') return `${writeDigits(value * 100, { decimals, isGrouped: true })}%`;
  if (letter) return writeDigits(value, { decimals, isGrouped: letter === 'N' });
  const [, whole, fixed = '', optional = ''] = /^([#,0]+)(?:\.(0*)(#*))?$/.exec(style) ?? [];
  if (!whole) throw new Error(`no number format "${style}"; use one such as F2, N0, D3, P0 or 0.0#`);
  return writeDigits(value, {
    whole: whole.replaceAll(/[#,]/g, '').length,
    decimals: fixed.length,
    optionalDecimals: optional.length,
    isGrouped: whole.includes(','),
  });
}

/** Fills in each `{0}`, `{0:F2}` or `{0,6:F2}`: the commoner of the .NET formats that Yarn's `format` takes. */
export function format(pattern: string, value: Scalar): string {
  return pattern.replaceAll(
    /\{\{|\}\}|\{0(?:,(-?\d{1,2}))?(?::([^{}]*))?\}/g,
    (whole, width: string = '0', style?: string): string => {
      if (whole === '{{' || whole === '}}') return whole[0];
      const text = style && typeof value === 'number' ? formatNumber(value, style) : asText(value);
      return text.padStart(Number(width)).padEnd(-Number(width));
    },
  );
}
