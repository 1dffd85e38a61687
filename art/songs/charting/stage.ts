import { tempoOf } from '../arrangement.ts';
import { LEAD_IN_SECONDS, type Song } from '../song.ts';
import { type PlacedNote, placeNotes } from './placement.ts';

function noteText({ step, panels, hold }: PlacedNote, stepsPerBeat: number): string {
  const over = stepsPerBeat === 1 ? 0 : step % stepsPerBeat;
  const beat = over ? `"${(step - over) / stepsPerBeat}+${over}/${stepsPerBeat}"` : step / stepsPerBeat;
  const panel = panels.length > 1 ? `[${panels.join(', ')}]` : panels[0];
  return `{ "beat": ${beat}, "panel": ${panel}${hold ? `, "hold": ${hold}` : ''} }`;
}

/** The song's stage file, laid out as a person would write it: one note to a line. */
export function stageText(name: string, song: Song): string {
  const changes = tempoOf(song).map(({ beat, bpm }) => `{ "beat": ${beat}, "bpm": ${bpm} }`);
  const tempo = changes.length > 1 ? `\n    ${changes.join(',\n    ')}\n  ` : changes[0];
  const charts = Object.entries(song.charts).map(
    ([difficulty, plan]) => `    "${difficulty}": {
      "level": ${plan.level},
      "notes": [
${placeNotes(song, plan)
  .map((note) => `        ${noteText(note, song.stepsPerBeat)}`)
  .join(',\n')}
      ]
    }`,
  );
  return `{
  "title": ${JSON.stringify(song.title)},
  "$assets": { "song": "songs/${name}.ogg", "jacket": "songs/${name}.png" },
  "song": "song",
  "jacket": "jacket",
  "offsetMs": ${LEAD_IN_SECONDS * 1000},
  "tempo": [${tempo}],
  "charts": {
${charts.join(',\n')}
  }
}
`;
}
