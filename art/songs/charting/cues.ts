import { DRUM_KEYS } from '../../sound/synth/drums.ts';
import type { Passage } from '../arrangement.ts';
import type { ChartPlan, Song } from '../song.ts';

/** Lets a hold go before the melody's next note. */
const RELEASE_BEATS = 0.5;

/** Something heard that the player is to hit, before it has a panel. */
export interface Cue {
  /** Steps from the start of its passage. */
  readonly step: number;
  /** 0 for the passage's highest notes to 3 for its lowest, and for drums. */
  readonly row: number;
  readonly chord: boolean;
  /** In beats; 0 for a tap. */
  readonly hold: number;
}

/** Picks from the notes that are rendered, so no cue can fall on silence. */
export function cuesOf(song: Song, { melody, drums }: Passage, plan: ChartPlan): Cue[] {
  const keys = [...new Set(melody.notes.map(({ key }) => key))].toSorted((a, b) => b - a);
  const steps = new Set([...melody.notes, ...drums.notes].map(({ beat }) => beat));
  return [...steps]
    .toSorted((a, b) => a - b)
    .flatMap((step): Cue[] => {
      const place = step % song.stepsPerBar;
      const struck = (key: number): boolean =>
        drums.notes.some((hit) => hit.beat === step && hit.key === key);
      const note = melody.notes.find(({ beat }) => beat === step);
      if (!note) return plan.drums.includes(place) ? [{ step, row: 3, chord: false, hold: 0 }] : [];
      if (!plan.melody.includes(place)) return [];

      const beats = note.length / song.stepsPerBeat;
      const hold = beats >= song.holdFrom ? beats - RELEASE_BEATS : 0;
      const backed = plan.chords.includes(place) && (struck(DRUM_KEYS.kick) || struck(DRUM_KEYS.snare));
      const row = Math.floor((keys.indexOf(note.key) * 4) / keys.length);
      return [{ step, row, hold, chord: struck(DRUM_KEYS.crash) || (backed && hold === 0) }];
    });
}
