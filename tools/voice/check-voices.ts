// Warns of a voice file that would never be played.

import type { Fault } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { lineIdOf, VOICE_FOLDER } from '../../runtime/reading/voice-names.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { type Source, stringOf } from '../source/source.ts';
import { voiceFiles } from './voice-files.ts';

/** Finding a near name reads every id, so only this many files get one. */
const MOST_SUGGESTIONS = 20;

function addIds(value: unknown, ids: Set<string>): void {
  if (typeof value !== 'object' || value === null) return;
  if ('id' in value && typeof value.id === 'string') ids.add(value.id.normalize());
  for (const inner of Object.values(value)) addIds(inner, ids);
}

export function checkVoices({ root, project, stageValues }: LoadedProject, sources: Source[]): Fault[] {
  const files = voiceFiles(root);
  if (files.length === 0) return [];
  const ids = new Set<string>();
  for (const stage of stageValues.values()) addIds(stage, ids);
  // A screen may pass any string of its code to `say` as an id.
  const inCode = new Set(sources.flatMap(({ nodes }) => nodes.map((node) => stringOf(node)?.normalize())));
  const languages = project.game.languages.length > 0 ? project.game.languages : ['en'];
  const firstNamed = new Map<string, string>();
  let suggestions = 0;

  function problemOf(file: string): string | undefined {
    const folder = file.slice(0, Math.max(0, file.lastIndexOf('/')));
    const id = lineIdOf(file);
    const twin = firstNamed.get(`${folder}/${id}`);
    firstNamed.set(`${folder}/${id}`, twin ?? file);
    if (folder && !languages.includes(folder)) return noSuch('language', folder, languages);
    if (twin) return `${twin} is for the same line`;
    if (ids.has(id) || inCode.has(id)) return undefined;
    return suggestions++ < MOST_SUGGESTIONS ? noSuch('line id', id, ids) : `no line id "${id}"`;
  }

  return files.flatMap((file): Fault[] => {
    const problem = problemOf(file);
    const message = `this voice is never played: ${problem}`;
    return problem ? [{ file: `${VOICE_FOLDER}/${file}`, line: 1, column: 1, message, isWarning: true }] : [];
  });
}
