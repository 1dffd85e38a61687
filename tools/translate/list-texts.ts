// Every text of a game, in the order in which a .po file has them.

import { JAPANESE } from '../../runtime/browser/words/japanese.ts';
import { isButton, splitAction, spellAction } from '../../runtime/input/player-actions.ts';
import { catalogKey, MENU_CONTEXT } from '../../runtime/text/catalog.ts';
import type { Text } from '../../runtime/text/localize.ts';
import { keyOfEntry } from '../po/po-file.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { builtInPhrases, USUAL_LANGUAGE } from '../project/translations.ts';
import { reachedFrom } from '../source/imports.ts';
import { textsInCode } from './code-texts.ts';
import { type GameText, type Occurrence, wordsIn } from './game-text.ts';
import { type HeardTexts, textsInStages } from './stage-texts.ts';

export function ownLanguage({ project }: LoadedProject): string {
  return project.game.languages[0] ?? USUAL_LANGUAGE;
}

/** Titles and the names of actions, which the menu shows. They need no marking, and may be computed. */
function textsInSettings({ root, project, screens }: LoadedProject): Occurrence[] {
  const at = (file: string, key: string, note: string, text: Text = ''): Occurrence => ({
    text,
    note,
    place: faultInSource(root, [file], new RegExp(`(?<=default[^]*)\\b${key}\\b`), ''),
  });
  const namesIn = (file: string, names: Readonly<Record<string, Text>> = {}): Occurrence[] =>
    Object.values(names).map((text) => at(file, 'actionNames', 'An action, in Options', text));
  return [
    at('game.ts', 'title', "The game's title", project.game.title),
    ...namesIn('game.ts', project.game.actionNames),
    ...screens.flatMap(({ file, definition }) => [
      at(file, 'title', 'A place, in the list of saves', definition?.title),
      ...namesIn(file, definition?.actionNames),
    ]),
  ];
}

/** The game's own texts. `heard` is filled by checking every stage of the project that `listenForTexts` gives. */
export function listTexts(loaded: LoadedProject, heard: HeardTexts): GameText[] {
  const from = ownLanguage(loaded);
  const sources = new Set(loaded.screens.flatMap(({ file }) => reachedFrom(loaded.root, file)));
  const texts = new Map<string, GameText>();
  for (const occurrence of [
    ...textsInSettings(loaded),
    ...[...sources].flatMap((source) => textsInCode(source, from)),
    ...textsInStages(loaded, heard),
  ]) {
    const { text, id } = occurrence;
    const source = wordsIn(text, from);
    if (source === undefined) continue;
    const context = (typeof text === 'object' ? text.context : undefined) ?? id;
    const key = catalogKey(source, context);
    if (!texts.has(key)) texts.set(key, { context: context || undefined, source, occurrences: [] });
    texts.get(key)!.occurrences.push(occurrence);
  }
  return [...texts.values()];
}

/** The runtime's phrases, and the actions that it names by spelling them out. */
function menuTexts({ project }: LoadedProject): GameText[] {
  const actions = Object.keys(project.actions)
    .filter(isButton)
    .map((name) => splitAction(name).action)
    .filter((name) => !Object.hasOwn(project.actionNames, name));
  const phrases = new Set([...Object.keys(JAPANESE), ...actions.map(spellAction)]);
  return [...phrases].map((source) => ({ context: MENU_CONTEXT, source, occurrences: [] }));
}

/**
 * What one language's file should hold. It leaves out what is in that language already, which is the menu in
 * English and Japanese, and the stages in the game's own. But an entry that the file has, or is `offered`, stays.
 */
export function textsFor(
  loaded: LoadedProject,
  texts: GameText[],
  language: string,
  offered: ReadonlyMap<string, string> = new Map(),
): GameText[] {
  const entries = loaded.translations.byLanguage.get(language)?.po?.entries ?? [];
  const present = new Set([...entries.map(keyOfEntry), ...offered.keys()]);
  function isNeeded({ context, source, occurrences }: GameText): boolean {
    if (context === MENU_CONTEXT)
      return !/^en\b/.test(language) && !Object.hasOwn(builtInPhrases(language) ?? {}, source);
    return (
      language !== ownLanguage(loaded) || occurrences.some(({ place }) => place.file.startsWith('screens/'))
    );
  }
  return [...texts, ...menuTexts(loaded)].filter((text) => isNeeded(text) || present.has(keyOfEntry(text)));
}
