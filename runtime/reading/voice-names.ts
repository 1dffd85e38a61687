// What the runtime and the tools agree on about voice files: `<id>.ogg` or `<language>/<id>.ogg`, in this folder.

export const VOICE_FOLDER = 'stages/_voice';

/** Normalised because macOS may spell "é" or "が" in a file name with two code points. */
export function lineIdOf(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1, file.lastIndexOf('.')).normalize();
}
