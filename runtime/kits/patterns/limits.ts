/** How deep `repeat` steps may nest, counting those in the patterns that `run` names. */
export const MAX_LOOP_DEPTH = 8;
/** The length of one pattern, once every `run` in it is written out. */
export const MAX_PATTERN_STEPS = 100_000;
/** The length of all the patterns that one factory is ever given. */
export const MAX_PROGRAM_STEPS = 500_000;
/** The steps that one object may take in a frame. */
export const MAX_OBJECT_STEPS_PER_FRAME = 20_000;
/** The steps that all of a factory's objects may take in a frame. No game reaches this and stays playable. */
export const MAX_STEPS_PER_FRAME = 5_000_000;

/** `route` starts and ends with the same pattern. */
export function cycleMessage(route: readonly string[]): string {
  return `pattern "${route[0]}" runs itself without end (${route.join(' → ')}); use { "repeat": "forever" }`;
}

export function tooDeepMessage(pattern: string): string {
  return `${pattern} nests "repeat" over ${MAX_LOOP_DEPTH} deep`;
}

export function tooLongMessage(pattern: string): string {
  return `${pattern} comes to over ${MAX_PATTERN_STEPS} steps with each "run" written out; use "repeat" instead`;
}
