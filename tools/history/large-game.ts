import type { ResolvedFlag } from '../../runtime/flags/layout.ts';

/** Up to this many names of stages, or of their flags and keys, come to a few kB. */
export const FEW_NAMES = 100;

export function countNames(flags: readonly ResolvedFlag[]): number {
  return flags.reduce((sum, { keys = [], options = [] }) => sum + 1 + keys.length + options.length, 0);
}
