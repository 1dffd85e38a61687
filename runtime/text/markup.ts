// Reads Yarn's markup in a line, such as `[b]Run[/b], {name}![pause=500/]`. It never throws: whatever it cannot
// read stays as text, and is listed as a fault.
//
// `\[`, `\]`, `\\` and `\:` stand for their second character, and `{{` and `}}` for one brace. Placeholders are
// filled in here, after the tags have been found, so a value is never read as markup.

import { chooseForm, type Fill, FORM_TAGS, propertyText } from './markup-forms.ts';
import { type Tag, type Token, tokensOf } from './markup-tokens.ts';

export interface RunStyle {
  bold?: boolean;
  italic?: boolean;
  shake?: boolean;
  /** 0xRRGGBB. */
  color?: number;
  /** Small text above. Runs under one reading share this object. */
  ruby?: { reading: string };
}

/** A stretch of text in one style. */
export interface Run extends RunStyle {
  text: string;
  /** In milliseconds. A pause is a run with no text. */
  pause?: number;
  /** `Intl` picked `text`, and browsers may differ. So timing and page breaks go by this, the longest wording. */
  standIn?: string;
}

export interface MarkupFault {
  /** In UTF-16 units of the source. */
  offset: number;
  length: number;
  message: string;
}

export interface Markup {
  runs: Run[];
  /** With values filled in and tags removed. */
  text: string;
  faults: MarkupFault[];
  /** Tags that mean nothing here, and were dropped. Yarn allows any, so they are not faults. */
  unknownTags: { name: string; offset: number; length: number }[];
}

export interface MarkupOptions {
  /** Gives the value of `{name}`. Without it, as in a check, placeholders stay as they are written. */
  fill?: Fill;
  /** For plural and ordinal forms. `'en'` by default. */
  language?: string;
}

const STYLE_TAGS = ['b', 'i', 'shake', 'color', 'ruby'];
export const MARKUP_TAGS: readonly string[] = [...STYLE_TAGS, 'pause', 'nomarkup', ...FORM_TAGS];

/** In milliseconds. */
const USUAL_PAUSE = 1000;
const LONGEST_PAUSE = 60_000;
const NAMED_COLORS = new Map(
  Object.entries({
    red: 0xff5a5a,
    orange: 0xffa040,
    yellow: 0xffe060,
    green: 0x6fdc7a,
    blue: 0x6cb4ff,
    purple: 0xc792ff,
    pink: 0xff9ccb,
    grey: 0x9aa0ac,
    gray: 0x9aa0ac,
    white: 0xffffff,
    black: 0x000000,
  }),
);

function colorNamed(name: string): number | undefined {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(name)?.[1];
  if (!digits) return NAMED_COLORS.get(name.toLowerCase());
  return Number.parseInt(digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits, 16);
}

export function readMarkup(source: string, options: MarkupOptions = {}): Markup {
  const { fill = (name: string): string => `{${name}}`, language = 'en' } = options;
  const markup: Markup = { runs: [], text: '', faults: [], unknownTags: [] };
  /** For each name, the tags that are open, innermost last. They may close in any order. */
  const open = new Map<string, { token: Token; style: RunStyle }[]>();
  let style: RunStyle = {};
  /** The run that more text can join. */
  let growing: Run | undefined;
  let endsInSpace = true;
  let dropsSpace = false;

  function fault({ offset, length }: Token, message: string): void {
    markup.faults.push({ offset, length, message });
  }

  function addText(text: string, standIn?: string): void {
    if (!text && !standIn) return;
    if (growing && standIn === undefined) growing.text += text;
    else markup.runs.push({ ...style, text, ...(standIn !== undefined && { standIn }) });
    growing = standIn === undefined ? markup.runs.at(-1) : undefined;
    endsInSpace = /\s/.test((standIn ?? text).slice(-1));
  }

  function restyle(): void {
    style = Object.assign({}, ...STYLE_TAGS.map((name) => open.get(name)?.at(-1)?.style));
    growing = undefined;
  }

  function styleOf(token: Token, { name, properties }: Tag): RunStyle {
    const written = properties.get(name) ?? '';
    const value = propertyText(written, fill);
    if (name === 'ruby' && !written) fault(token, '[ruby] needs a reading, as in [ruby=うみ]海[/ruby]');
    if (name === 'ruby') return value ? { ruby: { reading: value } } : {};
    if (name !== 'color') return { b: { bold: true }, i: { italic: true }, shake: { shake: true } }[name]!;
    const color = colorNamed(value);
    if (color === undefined && (options.fill || !written.includes('{')))
      fault(token, `"${value}" is not a colour; write one such as #f80, #ff8800 or orange`);
    return color === undefined ? {} : { color };
  }

  function addPause(token: Token, { properties }: Tag): void {
    const written = properties.get('pause') ?? String(USUAL_PAUSE);
    const pause = Number(propertyText(written, fill));
    if (pause >= 0 && pause <= LONGEST_PAUSE) markup.runs.push({ text: '', pause });
    else if (options.fill || !written.includes('{'))
      fault(token, `a pause is from 0 to ${LONGEST_PAUSE} milliseconds, as in [pause=500/]`);
    growing = undefined;
  }

  function readTag(token: Token, tag: Tag): void {
    const { name, form, properties } = tag;
    const isForm = FORM_TAGS.includes(name);
    if (form === 'close') {
      if (!name) open.clear();
      else if (!open.get(name)?.pop()) fault(token, `[/${name}] closes a tag that is not open`);
      return restyle();
    }
    // A tag that stands alone between two spaces would leave both.
    const trims = properties.get('trimwhitespace')?.toLowerCase() ?? String(form === 'alone' && !isForm);
    dropsSpace = endsInSpace && trims === 'true';
    if (!MARKUP_TAGS.includes(name))
      markup.unknownTags.push({ name, offset: token.offset, length: token.length });
    if (name === 'pause') addPause(token, tag);
    if (isForm) {
      const chosen = chooseForm(tag, fill, language, options.fill !== undefined);
      if (chosen.fault) fault(token, chosen.fault);
      addText(chosen.text, chosen.standIn);
    }
    if (form === 'alone') return;
    if (!open.has(name)) open.set(name, []);
    open.get(name)!.push({ token, style: STYLE_TAGS.includes(name) ? styleOf(token, tag) : {} });
    restyle();
  }

  for (const token of tokensOf(source)) {
    const isAfterTrimmingTag = dropsSpace;
    dropsSpace = false;
    if (token.kind === 'tag') readTag(token, token.tag);
    else if (token.kind === 'placeholder') addText(fill(token.name));
    else addText(isAfterTrimmingTag ? token.text.replace(/^\s/, '') : token.text);
    if (token.kind === 'broken') fault(token, String.raw`this "[" starts no tag; write \[ for a bracket`);
  }
  for (const [name, tags] of open) {
    for (const { token } of tags)
      fault(token, `[${name}] is never closed; add [/${name}], or write [${name}/]`);
  }
  markup.faults.sort((a, b) => a.offset - b.offset);
  markup.text = markup.runs.map((run) => run.text).join('');
  return markup;
}
