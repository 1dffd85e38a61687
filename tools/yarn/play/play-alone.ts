// Plays a compiled script through the interpreter that games use, with no screen and no frames.

import { type Fault, formatFault, throwFaults } from '../../../runtime/faults/fault.ts';
import { noSuch } from '../../../runtime/faults/suggest.ts';
import type { Scalar } from '../../../runtime/flags/declare.ts';
import type { ResolvedFlag } from '../../../runtime/flags/layout.ts';
import { scalarDefault } from '../../../runtime/flags/scalar-accessor.ts';
import type { Functions } from '../../../runtime/kits/scripts/expressions/evaluate.ts';
import type { Line } from '../../../runtime/kits/scripts/lines.ts';
import { type Happening, readScript } from '../../../runtime/kits/scripts/read-script.ts';
import type { Saliency } from '../../../runtime/kits/scripts/steps.ts';
import { createRandom } from '../../../runtime/math/random.ts';
import { faultByMap } from '../../../runtime/stages/source-map.ts';
import { readMarkup } from '../../../runtime/text/markup.ts';
import { BUILT_INS } from '../check/built-ins.ts';
import { faultAt, placeOf } from '../check/findings.ts';
import { PLAIN_COMMAND } from '../emit/commands.ts';
import { MAX_LINE_CHARACTERS } from '../syntax/limits.ts';
import type { CompiledScript } from './compile-alone.ts';

/** With values filled in and markup removed. A line starts with its speaker. */
export interface ShownText {
  text: string;
  tags: readonly string[];
}

export type Shown =
  | { line: ShownText }
  | { options: (ShownText & { available: boolean })[] }
  | { command: string };

/** Answer options by giving `next` the position of an available one, from 0, or nothing to choose none. */
export type Playing = Generator<Shown, void, number | undefined>;

export interface PlayOptions {
  /** The flags that have been written, by path. Pass the same map again to carry on with them. */
  values?: Map<string, Scalar>;
  functions?: Functions;
  saliency?: Saliency;
  seed?: number;
}

/** Past this, a script is taken to go on for ever. */
const MOST_SHOWN_WITHOUT_CHOICE = 100_000;

function shownText({ text, values = {}, tags = [] }: Line): ShownText {
  return { text: readMarkup(text as string, { fill: (name) => String(values[name]) }).text, tags };
}

function shownFrom(happening: Happening): Shown[] {
  if ('line' in happening) return [{ line: shownText(happening.line) }];
  if ('command' in happening)
    return [{ command: (happening.command as Record<string, string>)[PLAIN_COMMAND] }];
  const options = happening.options.map((option) => ({ ...shownText(option), available: option.available }));
  return happening.ask ? [{ line: shownText(happening.ask) }, { options }] : [{ options }];
}

/** A function that nobody supplies is a fault only if it is reached. */
function missingFunctions({ program }: CompiledScript): Functions {
  const missing = [...program.functions].filter(([, { origin }]) => origin === 'inferred');
  return Object.fromEntries(
    missing.map(([name]) => [
      name,
      (): never => {
        const message = noSuch('function', name, BUILT_INS.keys());
        throw new Error(
          message.endsWith('?') ? message : `${message}; without a game, there are only Yarn's own`,
        );
      },
    ]),
  );
}

/** Faults in play are thrown, placed in the `.yarn` file. */
export function* playAlone(script: CompiledScript, node: string, options: PlayOptions = {}): Playing {
  const { program, events, flags, sourceMap } = script;
  const { values = new Map<string, Scalar>(), functions, saliency, seed = 0 } = options;
  const [first] = program.titles.get(node)?.nodes ?? [];
  if (!first)
    throwFaults([
      faultAt(placeOf(program.files[0], { start: 0, end: 0 }), noSuch('node', node, program.titles.keys())),
    ]);
  const atStart = (message: string): Fault => faultAt(placeOf(first.file, first.title), message);
  const flagAt = (path: string): ResolvedFlag => flags[path.split('.', 1)[0]] as ResolvedFlag;

  // The values are not packed into an array: with no game to narrow its variables, a script might not fit one.
  const reading = readScript(events, {
    readFlag: (path) => values.get(path) ?? scalarDefault(flagAt(path)),
    writeFlag(path, value): void {
      const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = flagAt(path);
      if (typeof value === 'string' && value.length > MAX_LINE_CHARACTERS)
        throw new Error(`a string may have at most ${MAX_LINE_CHARACTERS} characters`);
      values.set(path, typeof value === 'number' ? Math.min(max, Math.max(min, value)) : value);
    },
    random: createRandom(Int32Array.of(seed), 0),
    functions: { ...missingFunctions(script), ...functions },
    saliency,
    commands: [PLAIN_COMMAND],
    stageError([, ...path], message): Error {
      const fault = faultByMap(sourceMap, path, message) ?? atStart(message);
      return Object.assign(new Error(formatFault(fault)), { faults: [fault] });
    },
  });

  const happenings = reading.play(node);
  let sinceChoice = 0;
  let answer: number | undefined;
  for (let next = happenings.next(); !next.done; next = happenings.next(answer)) {
    for (const shown of shownFrom(next.value)) answer = yield shown;
    sinceChoice = 'options' in next.value && answer !== undefined ? 0 : sinceChoice + 1;
    if (sinceChoice > MOST_SHOWN_WITHOUT_CHOICE)
      throwFaults([
        atStart(
          `the story from here seems never to end: it has shown ${MOST_SHOWN_WITHOUT_CHOICE} lines and commands without a choice`,
        ),
      ]);
  }
}
