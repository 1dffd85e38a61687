import type { Signature } from './program.ts';

const OF_A_NUMBER: Signature = { parameters: ['number'], returns: 'number' };
const OF_TWO_NUMBERS: Signature = { parameters: ['number', 'number'], returns: 'number' };

/** The functions that every script has. */
export const BUILT_INS: Map<string, Signature> = new Map<string, Signature>([
  ['visited', { parameters: ['string'], returns: 'bool' }],
  ['visited_count', { parameters: ['string'], returns: 'number' }],
  ['has_any_content', { parameters: ['string'], returns: 'bool' }],
  ['random', { parameters: [], returns: 'number' }],
  ['random_range', OF_TWO_NUMBERS],
  ['random_range_float', OF_TWO_NUMBERS],
  ['dice', OF_A_NUMBER],
  ['min', OF_TWO_NUMBERS],
  ['max', OF_TWO_NUMBERS],
  ['round', OF_A_NUMBER],
  ['round_places', OF_TWO_NUMBERS],
  ['floor', OF_A_NUMBER],
  ['ceil', OF_A_NUMBER],
  ['inc', OF_A_NUMBER],
  ['dec', OF_A_NUMBER],
  ['decimal', OF_A_NUMBER],
  ['int', OF_A_NUMBER],
  ['string', { parameters: ['any'], returns: 'string' }],
  ['number', { parameters: ['any'], returns: 'number' }],
  ['bool', { parameters: ['any'], returns: 'bool' }],
  ['format_invariant', { parameters: ['number'], returns: 'string' }],
  ['format', { parameters: ['string', 'any'], returns: 'string' }],
]);

/** Those whose argument is a node's name. */
export const ABOUT_NODES: Set<string> = new Set(['visited', 'visited_count', 'has_any_content']);
