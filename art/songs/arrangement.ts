import { accompany, groove } from '../sound/score/accompaniment.ts';
import { type Phrase, phrase, transpose } from '../sound/score/notation.ts';
import type { Part, Score, TempoChange } from '../sound/score/score.ts';
import { DRUM_KEYS, drums, hiss } from '../sound/synth/drums.ts';
import { bass, concertina, type Instrument, pluck } from '../sound/synth/instruments.ts';
import { mix } from '../sound/synth/signal.ts';
import type { Section, Song } from './song.ts';
import { stick } from './sticks.ts';

/** Kicks and toms are plain thumps, which small speakers lose, so here the beater clicks too. */
const crispDrums: Instrument = (key, seconds) =>
  key === DRUM_KEYS.kick || key === DRUM_KEYS.tom
    ? mix([{ sound: drums(key, seconds) }, { sound: hiss(4500, 0.007), gain: 0.6 }])
    : drums(key, seconds);

/** A section at its place in the song. Its phrases count steps from its own start. */
export interface Passage {
  readonly section: Section;
  readonly firstBeat: number;
  readonly melody: Phrase;
  readonly drums: Phrase;
}

export function passagesOf(song: Song): Passage[] {
  let nextBeat = song.countInBeats;
  return song.sections.map((section) => {
    const melody = phrase(song.stepsPerBar, section.melody);
    const barCount = melody.beats / song.stepsPerBar;
    if (section.drums.length !== barCount || section.chords.split('|').length !== barCount)
      throw new Error(`${song.title}: "${section.chords}" needs ${barCount} bars of chords and drums`);
    const firstBeat = nextBeat;
    nextBeat += melody.beats / song.stepsPerBeat;
    return { section, firstBeat, melody, drums: groove(song.stepsPerBar, section.drums.join('|')) };
  });
}

export function tempoOf(song: Song): TempoChange[] {
  const changes = passagesOf(song).flatMap(({ section, firstBeat }) =>
    section.bpm ? [{ beat: firstBeat, bpm: section.bpm }] : [],
  );
  return [{ beat: 0, bpm: song.bpm }, ...changes];
}

function partsOf(song: Song, passage: Passage): Part[] {
  const { section, firstBeat, melody } = passage;
  const { stepsPerBar, stepsPerBeat, backing } = song;
  const part = (instrument: Instrument, gain: number, source: Phrase): Part => ({
    instrument,
    gain,
    phrase: {
      beats: firstBeat + source.beats / stepsPerBeat,
      notes: source.notes.map(({ beat, length, key }) => ({
        beat: firstBeat + beat / stepsPerBeat,
        length: length / stepsPerBeat,
        key,
      })),
    },
  });
  // The last chord is struck once and left to ring.
  const isLast = section === song.sections.at(-1);
  const back = (figure: string, lowest: string, voicing?: 'close'): Phrase => {
    const whole = accompany(stepsPerBar, section.chords, figure, lowest, voicing);
    if (!isLast) return whole;
    const end = melody.notes.at(-1)!;
    const chord = accompany(
      stepsPerBar,
      section.chords,
      `${voicing ? '1+3+5' : '1'}:${stepsPerBar}`,
      lowest,
      voicing,
    );
    const before = whole.notes.filter(({ beat }) => beat < end.beat);
    return { ...whole, notes: [...before, ...chord.notes.filter(({ beat }) => beat === end.beat)] };
  };
  return [
    part(section.voice, 0.75, melody),
    // A pluck under each note of the melody gives the player an attack to aim at.
    part(pluck, 0.4, melody),
    ...(section.doubled ? [part(concertina, 0.32, transpose(-12, melody))] : []),
    part(concertina, 0.17, back(backing.harmony, 'A3', 'close')),
    part(pluck, 0.28, back(backing.ripple, 'G3')),
    part(bass, 0.7, back(backing.bass, 'C2')),
    part(crispDrums, song.drumGain, passage.drums),
  ];
}

export function scoreOf(song: Song): Score {
  const sticks = Array.from({ length: song.countInBeats }, (_, beat) => ({ beat, length: 1, key: 0 }));
  const parts: Part[] = [
    { instrument: () => stick, gain: 1.2, phrase: { beats: song.countInBeats, notes: sticks } },
    ...passagesOf(song).flatMap((passage) => partsOf(song, passage)),
  ];
  return { tempo: tempoOf(song), parts: Object.fromEntries(parts.entries()) };
}
