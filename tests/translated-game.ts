// A small Yarn game with a text of every kind, and a translator for it.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type PoEntry, readPo, writePo } from '../tools/po/po-file.ts';
import { node, TALK_SCREEN, yarnGame } from './yarn-game.ts';

export const STORY = 'stages/title/story.yarn';

export const LINES = [
  'Mira: The ferry leaves at [b]dawn[/b].',
  'Mira: You have {$gold} coins.',
  '-> Wait',
  '    <<card "The long night">>',
  '-> Swim',
];

export function storyGame(lines: string[] = LINES): Record<string, string | Uint8Array> {
  const screen = TALK_SCREEN.replace('defineScripts,', 'defineScripts, defineWords,')
    .replace('const grammar', "const words = defineWords({ hint: 'Press on' });\nconst grammar")
    .replace(
      'draw: (g) => scripts.draw(g)',
      'draw(g) { g.text(words.hint, 8, 8); g.announce(words.hint); scripts.draw(g); }',
    );
  return { ...yarnGame(node('Start', ...lines)), 'screens/title.ts': screen };
}

const poPath = (root: string, language: string): string => path.join(root, `translations/${language}.po`);

export function poText(root: string, language: string = 'es'): string {
  return readFileSync(poPath(root, language), 'utf8');
}

export function entriesIn(root: string, language: string = 'es'): PoEntry[] {
  return readPo('', readFileSync(poPath(root, language))).entries;
}

/** Gives each entry the translation that `translate` returns for its source, if any. */
export function fillIn(
  root: string,
  language: string,
  translate: (source: string) => string | undefined,
): void {
  const po = readPo('', readFileSync(poPath(root, language)));
  for (const entry of po.entries) entry.translation = translate(entry.source) ?? entry.translation;
  writeFileSync(poPath(root, language), writePo(po));
}
