// Finds the texts in stages and tables. Only a screen's schema knows which strings are texts, so they are noted
// while the stages are checked. A schema does not know where a value is, so each is then looked for in its file.

import type { Project } from '../../runtime/project/project.ts';
import type { JsonFile, Path } from '../../runtime/stages/json.ts';
import type { Text } from '../../runtime/text/localize.ts';
import { type LoadedProject, readLoadedStage } from '../project/load-project.ts';
import type { Occurrence } from './game-text.ts';

type Fields = Record<string, unknown>;

/** By file, and then by a text's JSON: the placeholders, beyond flags, that it may use. */
export type HeardTexts = Map<string, Map<string, readonly string[]>>;

/** A copy of the project that fills `heard` whenever one of its stages is loaded. */
export function listenForTexts(loaded: LoadedProject, heard: HeardTexts): LoadedProject {
  const textListener: Project['textListener'] = {
    translated: [...loaded.translations.byLanguage.keys()],
    hear(file, text, values): void {
      if (!heard.has(file)) heard.set(file, new Map());
      heard.get(file)!.set(JSON.stringify(text), values);
    },
  };
  return { ...loaded, project: { ...loaded.project, textListener } };
}

/** A speaker is a key of `people`, or a name as `{ text }`. */
function speakerOf({ who }: Fields): string | undefined {
  const name = typeof who === 'object' ? (who as Fields | null)?.text : who;
  return typeof name === 'string' ? name : undefined;
}

/** What a script says about a line, a question or an answer. Undefined for any other text. */
function describeLine(path: Path, holder: Fields): Partial<Occurrence> | undefined {
  const key = path.at(-1);
  const isAnswer = key === 'text' && path.at(-3) === 'choose';
  if (!path.includes('do') || !(isAnswer || key === 'say' || key === 'ask')) return undefined;
  const speaker = speakerOf(holder);
  return {
    id: typeof holder.id === 'string' ? holder.id : undefined,
    note: isAnswer ? "The player's answer" : speaker ? `Speaker: ${speaker}` : 'Narration',
    hasMarkup: holder.markup === true,
  };
}

function textsInFile(json: JsonFile, heard: ReadonlyMap<string, readonly string[]>): Occurrence[] {
  const found: Occurrence[] = [];
  function visit(value: unknown, path: Path, holder: Fields): void {
    const fields = typeof value === 'object' && value ? Object.entries(value) : [];
    const name = path.at(-1) === 'who' && fields.length > 0 && speakerOf(holder);
    if (name) found.push({ text: name, note: "A speaker's name", place: json.faultAt(path, '') });
    if (path.at(-1) === 'who') return;
    const values = fields.every(([, each]) => typeof each === 'string') && heard.get(JSON.stringify(value));
    const about = values && (describeLine(path, holder) ?? { note: path.join('.') });
    if (values) found.push({ text: value as Text, values, place: json.faultAt(path, ''), ...about });
    else
      for (const [key, each] of fields)
        visit(each, [...path, Array.isArray(value) ? Number(key) : key], value as Fields);
  }
  visit(json.value, [], {});
  return found;
}

/** In the order of the files, and of their lines. */
export function textsInStages(loaded: LoadedProject, heard: HeardTexts): Occurrence[] {
  return [...heard]
    .flatMap(([file, texts]) => {
      const json = readLoadedStage(loaded, file)?.body;
      return json ? textsInFile(json, texts) : [];
    })
    .toSorted(({ place: a }, { place: b }) =>
      a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1,
    );
}
