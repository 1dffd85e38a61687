// Cuts a line of Yarn markup into text, placeholders and tags. `markup.ts` gives them their meaning.

export interface Tag {
  /** Empty in `[/]`. */
  name: string;
  form: 'open' | 'close' | 'alone';
  /** As written, without quotes. `[pause=500/]` has one called `pause`. */
  properties: Map<string, string>;
}

/** `offset` and `length` place a token in the source. `broken` is a `[` that starts no tag. */
export type Token = { offset: number; length: number } & (
  | { kind: 'text' | 'broken'; text: string }
  | { kind: 'placeholder'; name: string }
  | { kind: 'tag'; tag: Tag }
);

const NAME = String.raw`[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*`;
const VALUE = String.raw`"(?:[^"\\]|\\.)*"|[^\s"[\]/=]+`;
const PROPERTY = new RegExp(String.raw`(${NAME})(?:\s*=\s*(${VALUE}))?\s*`, 'uy');
const TAG_START = /\[\s*(\/\s*)?/y;
const TAG_END = /(\/\s*)?\]/y;
/** An escape, a doubled brace, a placeholder, or text up to the next of those. */
const PIECE = /\\([[\]\\:])|\{\{|\}\}|\{([^{}\s]+)\}|[^][^[\\{}]*/y;
const END_OF_NOMARKUP = /\[\s*\/\s*(?:nomarkup\s*)?\]/y;

function matchAt(pattern: RegExp, source: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(source);
}

function tagAt(source: string, offset: number): Token | undefined {
  const [start, closes] = matchAt(TAG_START, source, offset)!;
  const properties = new Map<string, string>();
  let at = offset + start.length;
  let name = '';
  for (let found; (found = matchAt(PROPERTY, source, at)); at += found[0].length) {
    const [, key, value] = found;
    if (value !== undefined) properties.set(key, value.startsWith('"') ? value.slice(1, -1) : value);
    else if (name) return undefined;
    name ||= key;
  }
  const end = matchAt(TAG_END, source, at);
  if (!end || (closes ? end[1] || properties.size > 0 : !name)) return undefined;
  const form = closes ? 'close' : end[1] ? 'alone' : 'open';
  return { kind: 'tag', tag: { name, form, properties }, offset, length: at + end[0].length - offset };
}

function pieceAt(source: string, offset: number): Token {
  const [whole, escaped, name] = matchAt(PIECE, source, offset)!;
  const place = { offset, length: whole.length };
  if (name) return { kind: 'placeholder', name, ...place };
  return { kind: 'text', text: escaped ?? (whole === '{{' || whole === '}}' ? whole[0] : whole), ...place };
}

export function* tokensOf(source: string): Generator<Token> {
  let isLiteral = false;
  for (let offset = 0; offset < source.length;) {
    const startsTag: boolean =
      source[offset] === '[' && (!isLiteral || matchAt(END_OF_NOMARKUP, source, offset) !== null);
    const token: Token = startsTag
      ? (tagAt(source, offset) ?? { kind: 'broken', text: '[', offset, length: 1 })
      : pieceAt(source, offset);
    if (token.kind === 'tag') isLiteral = token.tag.name === 'nomarkup' && token.tag.form === 'open';
    offset += token.length;
    yield token;
  }
}
