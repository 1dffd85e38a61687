import { secondsAt } from '../../sound/score/score.ts';
import { passagesOf, tempoOf } from '../arrangement.ts';
import type { ChartPlan, Song } from '../song.ts';
import { cuesOf } from './cues.ts';
import { type Hand, handOf, mirrorOf, nearRow, ROUTES } from './figures.ts';

/** A panel's approach animation takes 0.7 s, and cannot start while the panel is in use. */
const PANEL_REST_SECONDS = 0.705;
/** A figure starts afresh this often, so that a phrase that comes back brings its shape with it. */
const PHRASE_BARS = 4;

export interface PlacedNote {
  /** Steps from beat 0. */
  readonly step: number;
  readonly panels: readonly number[];
  readonly hold: number;
}

/**
 * Gives each cue the first panel of its figure that is free. While one hand holds, the other plays
 * single notes, so no more than two panels are ever down.
 */
export function placeNotes(song: Song, plan: ChartPlan): PlacedNote[] {
  const clock = { tempo: tempoOf(song), parts: {} };
  const freeFrom = Array.from({ length: 16 }, () => 0);
  const notes: PlacedNote[] = [];
  let held: { hands: Hand[]; until: number } = { hands: [], until: 0 };

  for (const passage of passagesOf(song)) {
    const figure = plan.instead?.[passage.section.figure] ?? passage.section.figure;
    const route: readonly number[] = figure === 'contour' ? [] : ROUTES[figure];
    let phrase = -1;
    let along = 0;
    let hand: Hand = 'left';
    for (const cue of cuesOf(song, passage, plan)) {
      const cuePhrase = Math.floor(cue.step / (PHRASE_BARS * song.stepsPerBar));
      if (cuePhrase !== phrase) [phrase, along, hand] = [cuePhrase, 0, 'left'];

      const step = passage.firstBeat * song.stepsPerBeat + cue.step;
      const beat = step / song.stepsPerBeat;
      const busy = beat <= held.until ? held.hands : [];
      if (busy.length === 2) continue;
      const chord = cue.chord && busy.length === 0;
      const spread = (panel: number): number[] =>
        chord ? [panel, mirrorOf(panel)].toSorted((a, b) => a - b) : [panel];
      const isFree = (panel: number): boolean =>
        freeFrom[panel]! <= secondsAt(clock, beat) && !busy.includes(handOf(panel));

      // Chords and the drums under a hold step out of the route, which resumes where it was.
      const onRoute = chord || busy.length > 0 ? [] : [...route.slice(along), ...route.slice(0, along)];
      const panel: number | undefined = [
        ...onRoute,
        ...nearRow(hand, cue.row, chord),
        ...nearRow(hand === 'left' ? 'right' : 'left', cue.row, chord),
      ].find((each) => spread(each).every(isFree));
      if (panel === undefined) throw new Error(`${song.title}: no panel is free at beat ${beat}`);

      const panels = spread(panel);
      for (const each of panels) freeFrom[each] = secondsAt(clock, beat + cue.hold) + PANEL_REST_SECONDS;
      if (cue.hold > 0) held = { hands: panels.map(handOf), until: beat + cue.hold };
      if (onRoute.includes(panel)) along = route.indexOf(panel) + 1;
      if (!chord) hand = handOf(panel) === 'left' ? 'right' : 'left';
      notes.push({ step, panels, hold: cue.hold });
    }
  }
  return notes;
}
