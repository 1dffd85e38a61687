// Colours Yarn. It reads a line at a time and forgives anything: faults come from `check`.

import { StreamLanguage, type StringStream } from '@codemirror/language';

interface State {
  isInBody: boolean;
  /** What closes the command or the `{expression}` that is open on this line. */
  closer?: '>>' | '}';
  /** The next word names the command. */
  isAtCommand?: boolean;
  isPastSpeaker?: boolean;
}

/** Yarn's own commands. */
export const KEYWORDS =
  'if elseif else endif once endonce set declare enum case endenum call jump detour return stop'.split(' ');
const OPERATORS = /^(and|or|not|xor|is|eq|neq|gt|gte|lt|lte|to|as)$/;

function headerToken(stream: StringStream, state: State): string | null {
  if (stream.match(/^\s*---/)) {
    state.isInBody = true;
    return 'meta';
  }
  if (stream.sol() && stream.match(/^\s*\w+:/)) return 'propertyName';
  stream.skipToEnd();
  return /^\s*title:/.test(stream.string) ? 'heading' : null;
}

function codeToken(stream: StringStream, state: State): string | null {
  if (stream.match(state.closer!)) {
    state.closer = undefined;
    return 'meta';
  }
  if (stream.match(/^"(\\.|[^"])*"?/)) return 'string';
  if (stream.match(/^\$[\p{L}\p{N}_.]*/u)) return 'variableName';
  if (stream.match(/^\d+(\.\d+)?\b/)) return 'number';
  if (!stream.match(/^[\p{L}_][\p{L}\p{N}_-]*/u)) {
    stream.next();
    return null;
  }
  const [word, isAtCommand] = [stream.current(), state.isAtCommand];
  state.isAtCommand = false;
  if (isAtCommand) return KEYWORDS.includes(word) ? 'keyword' : 'macroName';
  return OPERATORS.test(word) ? 'keyword' : /^(true|false)$/.test(word) ? 'number' : 'string';
}

function lineToken(stream: StringStream, state: State): string | null {
  const isAtStart = !state.isPastSpeaker;
  if (stream.eatSpace()) return null;
  state.isPastSpeaker = true;
  if (isAtStart && stream.match('===')) {
    state.isInBody = false;
    return 'meta';
  }
  if (isAtStart && stream.match(/^(->|=>)/)) {
    state.isPastSpeaker = stream.current() === '->';
    return 'keyword';
  }
  if (stream.match('<<') || stream.match('{')) {
    Object.assign(state, stream.current() === '{' ? { closer: '}' } : { closer: '>>', isAtCommand: true });
    return 'meta';
  }
  if (isAtStart && stream.match(/^[^:\\<{[#]+:/)) return 'className';
  if (stream.match(/^#\S+/)) return 'comment';
  if (stream.match(/^\[[^\]]*\]/)) return 'meta';
  stream.match(/^(\\.|[^<{[#/\\]+|.)/);
  return null;
}

export const yarnLanguage = StreamLanguage.define<State>({
  name: 'yarn',
  languageData: { commentTokens: { line: '//' } },
  startState: () => ({ isInBody: false }),
  token(stream, state): string | null {
    if (stream.sol()) Object.assign(state, { closer: undefined, isPastSpeaker: false });
    if (!state.closer && stream.match(/^\s*\/\/.*/)) return 'comment';
    return !state.isInBody
      ? headerToken(stream, state)
      : state.closer
        ? codeToken(stream, state)
        : lineToken(stream, state);
  },
});
