// A piece is a screen's recipe for a person, a chest or a door. These fill one in, and read one back from a stage.

import { nodesIn } from '../script/story-nodes.ts';
import type { Piece } from '../shared/schema.ts';
import { keepingBom, offsetOf, spliced, withoutBom } from '../shared/text.ts';

export type Answers = Record<string, string>;

const PLACEHOLDER = /\{(\w+)\}/g;
const WORD = String.raw`("[^"]*"|[^\s>]+)`;

const asWord = (answer: string): string => (/\s/.test(answer) ? `"${answer}"` : answer);

export function eventOf({ event }: Piece, answers: Answers): object {
  const filled = Object.entries(event).map(([key, value]) => [
    key,
    typeof value === 'string' ? value.replaceAll(PLACEHOLDER, (_, name) => answers[name]) : value,
  ]);
  return Object.fromEntries(filled);
}

export function scriptOf({ script }: Piece, answers: Answers): string[] {
  const asText = (answer: string): string => answer.replaceAll(/[\\:#{}[\]<>/]/g, '\\$&');
  return script.map((line) =>
    line.replaceAll(PLACEHOLDER, (_, name) => (line.startsWith('<<') ? asWord : asText)(answers[name])),
  );
}

/** Of the pieces whose fields an event has, the one with the most. */
export function pieceOf(pieces: Record<string, Piece>, event: Record<string, unknown>): string | undefined {
  const fits = ({ event: fields }: Piece): boolean =>
    Object.entries(fields).every(([key, value]) =>
      String(value).startsWith('{') ? key in event : event[key] === value,
    );
  const size = (name: string): number => Object.keys(pieces[name].event).length;
  return Object.keys(pieces)
    .filter((name) => fits(pieces[name]))
    .toSorted((a, b) => size(b) - size(a))[0];
}

/** The words of a node's commands that stand where the piece's script has placeholders. */
function wordsIn(
  { script }: Piece,
  text: string,
  title: string,
): { name: string; from: number; to: number }[] {
  const node = nodesIn('', text).find((each) => each.title === title);
  if (!node) return [];
  const start = offsetOf(text, node.line);
  const body = text.slice(start, offsetOf(text, node.lastLine + 1));
  return script
    .filter((line) => line.startsWith('<<'))
    .flatMap((line) => {
      const words = line.slice(0, -'>>'.length).split(/\s+/);
      const names = words.flatMap((word) => /^\{(\w+)\}$/.exec(word)?.[1] ?? []);
      const pattern = words
        .map((word) => (word.startsWith('{') ? WORD : word.replaceAll(/\W/g, '\\$&')))
        .join('\\s+');
      const found = new RegExp(pattern, 'd').exec(body)?.indices?.slice(1) ?? [];
      return found.map((range, i) => ({ name: names[i], from: start + range![0], to: start + range![1] }));
    });
}

/** What a node says now, such as where a door leads. */
export function answersIn(piece: Piece, script: string, title: string): Answers {
  const text = withoutBom(script);
  return Object.fromEntries(
    wordsIn(piece, text, title).map(({ name, from, to }) => [name, text.slice(from, to).replaceAll('"', '')]),
  );
}

export function withAnswers(piece: Piece, script: string, title: string, answers: Answers): string {
  return keepingBom(script, (text) =>
    spliced(
      text,
      wordsIn(piece, text, title).map((word) => ({ ...word, insert: asWord(answers[word.name]) })),
    ),
  );
}
