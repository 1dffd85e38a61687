export const EMPTY_HASH: number = 0x811c9dc5 | 0;

/** One step of FNV-1a. Saves hold its results, so it can never change. */
export function mix(hash: number, word: number): number {
  return Math.imul(hash ^ word, 0x01000193);
}

export function hashText(text: string): number {
  let hash = EMPTY_HASH;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

/** The number that stands for a screen, stage or label in the array. Never 0, which means "none". */
export function screenId(name: string): number {
  // Normalised because macOS may spell "é" or "が" in a file name with two code points.
  return hashText(name.normalize()) || 1;
}
