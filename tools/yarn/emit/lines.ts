// A line of dialogue, or an option's text, as the fields of a step.

import { noSuch } from '../../../runtime/faults/suggest.ts';
import type { Expression, Named } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { LineFields } from '../../../runtime/kits/scripts/steps.ts';
import type { Line, Parts } from '../syntax/tree.ts';
import { type Emitter, refuse } from './emitter.ts';
import { emitExpression, emitJoined } from './expressions.ts';
import { plainText } from './words.ts';

export interface EmittedLine extends LineFields {
  text: string;
  who?: Named;
}

/** Tags that a step already expresses in another way. */
const SPENT_TAG = /^(line:|shadow:|lastline$)/;

/** The speaker is known by now, so a colon needs no escape, and a translator should not meet one. */
function withPlainColons(text: string): string {
  return text.replaceAll(/\\./g, (escape) => (escape === '\\:' ? ':' : escape));
}

/** A variable's placeholder has its name, which tells a translator what it is. Others count from 0. */
function textOf(emitter: Emitter, parts: Parts): Pick<EmittedLine, 'text' | 'values'> {
  const values: [string, Expression][] = [];
  let unnamed = 0;
  const pieces = parts.map((part): string => {
    if (typeof part === 'string') return withPlainColons(part).replaceAll(/[{}]/g, '$&$&');
    const name = part.kind === 'variable' && !(part.name in {}) ? part.name : String(unnamed++);
    values.push([name, emitExpression(emitter, part)]);
    return `{${name}}`;
  });
  return { text: pieces.join(''), values: values.length > 0 ? Object.fromEntries(values) : undefined };
}

function noSuchSpeaker(name: string, spellings: Iterable<string>): string {
  // Capitals sort first, and the last of each spelling stays, so a name is suggested as it is shown.
  const shown = new Map(
    [...spellings]
      .toSorted()
      .toReversed()
      .map((each) => [each.toLowerCase(), each]),
  );
  const message = noSuch('speaker', name, [...shown.values()].toSorted());
  const advice = 'Add them to stages/_data/people.json, or write a colon that is part of the text as "\\:"';
  return message.endsWith('?') ? message : `${message}. ${advice}`;
}

function speakerOf(emitter: Emitter, line: Line, speaker: Parts): Named | undefined {
  const parts = speaker.map((part) => (typeof part === 'string' ? part.replaceAll(/\\(.)/g, '$1') : part));
  const name = plainText({ parts })?.normalize();
  const { speakers } = emitter.target!;
  if (name === undefined) return emitJoined(emitter, parts);
  if (!speakers) return { text: name };
  const key = speakers.get(name) ?? speakers.get(name.toLowerCase());
  if (key === undefined)
    refuse(emitter, { start: line.start, end: line.start + name.length }, () =>
      noSuchSpeaker(name, speakers.keys()),
    );
  return key;
}

export function emitLine(emitter: Emitter, line: Line): EmittedLine {
  const { target } = emitter;
  const speaker = target && line.speaker;
  const tags = line.tags.map(({ name }) => name).filter((name) => !target || !SPENT_TAG.test(name));
  return {
    ...textOf(emitter, speaker ? line.text : line.whole),
    who: speaker && speakerOf(emitter, line, speaker),
    id: line.id ?? line.shadowOf,
    markup: true,
    tags: tags.length > 0 ? tags : undefined,
  };
}
