// `<<give rope 2>>` as a step. The first word names the step, and the rest fill the fields of its schema.

import type { $ZodType } from 'zod/v4/core';
import { closest, noSuch } from '../../../runtime/faults/suggest.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Step } from '../../../runtime/kits/scripts/steps.ts';
import type { StatementOf } from '../syntax/tree.ts';
import { type Emitter, placed, refuse, storedAs, type Target } from './emitter.ts';
import { emitExpression, emitJoined } from './expressions.ts';
import { isRequired, kindOfField, valueOfNoWord, valueOfWord } from './field-values.ts';
import { quotingSlip } from './quoting-slips.ts';
import { plainText, type Word, wordsOf } from './words.ts';

type Command = StatementOf<'command'>;
type Shape = Record<string, $ZodType>;

/** The step that a stage with no screen gives each command as: `{ "command": "its text" }`. */
export const PLAIN_COMMAND = 'command';

const FRAMES_PER_SECOND = 60;
/** The built-in steps that are written as commands, by their word. Yarn has syntax of its own for the rest. */
export const BUILT_IN_WORDS = new Map([
  ...'give take wait sound music fade run label goto rollback'
    .split(' ')
    .map((name) => [name, name] as const),
  // `<<call>>` calls a function.
  ['screen', 'call'],
]);
/** Yarn's own, which a mistyped command may have been meant as. */
const KEYWORDS = 'if elseif else endif once endonce set declare call jump detour return stop'.split(' ');

function stepNamed({ commands }: Target, word: string): string | undefined {
  return Object.hasOwn(commands, word) ? word : BUILT_IN_WORDS.get(word);
}

/** Which word fills each field. Undefined if one has no field to fill. */
function matchFields(
  emitter: Emitter,
  [head, ...words]: Word[],
  shape: Shape,
): Map<string, Word> | undefined {
  const fields = Object.keys(shape);
  const filled = new Map<string, Word>();
  const unnamed: Word[] = [];
  for (const word of words) {
    const text = word.isQuoted ? undefined : plainText(word);
    const isSwitch = text !== undefined && fields.includes(text, 1) && kindOfField(shape[text]) === 'boolean';
    const key = word.key ?? (isSwitch ? text : undefined);
    if (key === undefined) unnamed.push(word);
    else if (!fields.includes(key)) return void refuse(emitter, word, () => noSuch('field', key, fields));
    else if (filled.has(key)) return void refuse(emitter, word, () => `"${key}" is given twice`);
    else filled.set(key, word.key === undefined ? { ...word, parts: ['true'] } : word);
  }
  // A first field that can only be one thing, as in `heal: true`, is there to name the step.
  const open = fields.filter(
    (key, i) => !filled.has(key) && (i > 0 || kindOfField(shape[key]) !== 'constant'),
  );
  if (unnamed.length > open.length) {
    const takes = open.length > 0 ? `takes "${open.join('", "')}"` : 'takes no more';
    const message = `too many words: "${plainText(head)}" ${takes}. Put a text that has spaces in quotes`;
    return void refuse(emitter, unnamed[open.length], () => message);
  }
  unnamed.forEach((word, i) => filled.set(open[i], word));
  return filled;
}

/** A text keeps its flags as placeholders, so that it can be translated. */
function textWithFlags(emitter: Emitter, { parts }: Word): string | undefined {
  const pieces = parts.map((part): string | undefined => {
    if (typeof part === 'string') return part;
    const isShownAsItIs =
      part.kind === 'variable' && ['number', 'string'].includes(emitter.program.typeOf(part) as string);
    const path = isShownAsItIs ? storedAs(emitter, part.name)?.path : undefined;
    return path && `{${path}}`;
  });
  return pieces.includes(undefined) ? undefined : pieces.join('');
}

function emitFields(emitter: Emitter, command: Command, name: string, filled: Map<string, Word>): Step {
  const { steps, commands } = emitter.target!;
  const shape: Shape = steps[name].shape;
  const isInSeconds = name === 'wait' && !Object.hasOwn(commands, name);
  const written: Record<string, unknown> = {};
  const values: Record<string, Expression> = {};
  if (!filled.has(name)) written[name] = valueOfNoWord(shape[name]);
  for (const [field, word] of filled) {
    const kind = kindOfField(shape[field]);
    const text = kind === 'text' ? textWithFlags(emitter, word) : plainText(word);
    const [first] = word.parts;
    if (text !== undefined) {
      const value = valueOfWord(text, shape[field], word.isQuoted);
      written[field] =
        isInSeconds && typeof value === 'number' ? Math.round(value * FRAMES_PER_SECOND) : value;
    } else if (kind === 'list')
      refuse(emitter, word, () => `"${field}" is a list, which cannot hold an {expression}`);
    else {
      const isAlone =
        word.parts.length === 1 && typeof first !== 'string' && kind !== 'string' && kind !== 'text';
      const value = isAlone ? emitExpression(emitter, first) : emitJoined(emitter, word.parts);
      values[field] = isInSeconds ? { round: { '*': [value, FRAMES_PER_SECOND] } } : value;
    }
  }
  const spans = Object.fromEntries(filled);
  const place = <Value extends object>(value: Value): Value => placed(emitter, command, value, spans);
  if (Object.keys(values).length === 0) return place({ [name]: undefined, ...written }) as unknown as Step;
  return placed(emitter, command, { perform: name, with: place(written), values: place(values) });
}

function emitPlainCommand(emitter: Emitter, command: Command): Step {
  const text = plainText({ parts: command.text });
  const values = { [PLAIN_COMMAND]: emitJoined(emitter, command.text) };
  const step = text === undefined ? { perform: PLAIN_COMMAND, values } : { [PLAIN_COMMAND]: text };
  return placed(emitter, command, step as Step);
}

/** With Yarn's own words there are too many to list, so it lists the screen's. */
function noSuchCommand(word: string, known: string[], { commands }: Target): string {
  const own = Object.keys(commands);
  const list =
    closest(word, known) || own.length === 0 ? '' : `; this screen's own are "${own.join('", "')}"`;
  return noSuch('command', word, known) + list;
}

/** Gives nothing for a command that has a fault. */
export function emitCommand(emitter: Emitter, command: Command): Step | undefined {
  const { target, file } = emitter;
  if (!target) return emitPlainCommand(emitter, command);
  const { words, unclosed } = wordsOf(command, file.text);
  if (unclosed) return void refuse(emitter, unclosed, () => 'this quote is never closed');
  const [head] = words;
  const word = head && head.key === undefined ? plainText(head) : undefined;
  if (word === undefined)
    return void refuse(emitter, head ?? command, () => "a command starts with a step's name, written out");
  const name = stepNamed(target, word);
  const known = [...Object.keys(target.commands), ...BUILT_IN_WORDS.keys(), ...KEYWORDS];
  if (name === undefined) return void refuse(emitter, head, () => noSuchCommand(word, known, target));

  if (name === 'rollback' && !Object.hasOwn(target.commands, name)) {
    if (words.length === 2 && plainText(words[1]) === 'bar')
      return placed(emitter, command, { rollback: false } as const);
    return void refuse(
      emitter,
      command,
      () => 'write <<rollback bar>>, which the player cannot roll back past',
    );
  }
  const shape: Shape = target.steps[name].shape;
  const slip = quotingSlip(words.slice(1), shape, target.speakers);
  if (slip) return void refuse(emitter, slip, () => slip.message);
  const filled = matchFields(emitter, words, shape);
  if (!filled) return undefined;
  const missing = Object.keys(shape).find(
    (field) =>
      !filled.has(field) &&
      isRequired(shape[field]) &&
      (field !== name || valueOfNoWord(shape[field]) === undefined),
  );
  if (missing === undefined) return emitFields(emitter, command, name, filled);
  return void refuse(
    emitter,
    command,
    () => `"${word}" needs ${missing === name ? 'a word after it' : `its "${missing}"`}`,
  );
}
