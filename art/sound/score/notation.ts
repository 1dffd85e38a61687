export interface Note {
  readonly beat: number;
  /** Length in beats. */
  readonly length: number;
  /** MIDI key; middle C (C4) is 60. */
  readonly key: number;
}

export interface Phrase {
  readonly beats: number;
  readonly notes: readonly Note[];
}

/** Turns a token's name into the keys that sound at that beat. */
export type Speller = (name: string, beat: number) => readonly number[];

export function keyOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a pitch such as C4, F#5 or Bb3`);
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  return 12 * (Number(octave) + 1) + 'C.D.EF.G.A.B'.indexOf(letter) + shift;
}

function lengthOf(text: string): number {
  const [top, bottom = '1'] = text.split('/');
  const length = Number(top) / Number(bottom);
  if (!Number.isFinite(length) || length <= 0) throw new Error(`"${text}" is not a length in beats`);
  return length;
}

/**
 * Reads bars such as `D5:1.5 E5:.5 F#5 r | D4+A4:1/3 ...`. A length in beats follows the colon and
 * holds until the next one, `r` rests and `+` stacks pitches. Every bar must add up to the meter,
 * because one slip would silently shift the rest of the part.
 */
export function phrase(meter: number, text: string, spell: Speller = (name) => [keyOf(name)]): Phrase {
  const bars = text.split('|');
  const notes: Note[] = [];
  let length = 1;
  bars.forEach((bar, index) => {
    let filled = 0;
    for (const token of bar.trim().split(/\s+/)) {
      const [names = '', written] = token.split(':');
      if (written !== undefined) length = lengthOf(written);
      const beat = index * meter + filled;
      const keys = names === 'r' ? [] : names.split('+').flatMap((name) => spell(name, beat));
      notes.push(...keys.map((key) => ({ beat, length, key })));
      filled += length;
    }
    if (Math.abs(filled - meter) > 1e-6)
      throw new Error(`Bar "${bar.trim()}" has ${filled} beats, not ${meter}`);
  });
  return { beats: bars.length * meter, notes };
}

export function rest(beats: number): Phrase {
  return { beats, notes: [] };
}

export function sequence(...phrases: readonly Phrase[]): Phrase {
  return phrases.reduce(
    (before, next) => ({
      beats: before.beats + next.beats,
      notes: [...before.notes, ...next.notes.map((note) => ({ ...note, beat: note.beat + before.beats }))],
    }),
    rest(0),
  );
}

export function repeat(times: number, source: Phrase): Phrase {
  return sequence(...Array.from({ length: times }, () => source));
}

export function transpose(semitones: number, source: Phrase): Phrase {
  return { ...source, notes: source.notes.map((note) => ({ ...note, key: note.key + semitones })) };
}
