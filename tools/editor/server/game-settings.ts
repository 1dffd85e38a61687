// Adds and removes lines of `redirects` and `renames` in game.ts, and leaves the rest of it as it is.

import { type ESTree, parseSync } from 'vite';
import { keyOf } from '../../source/source.ts';
import { indentAt, keepingBom, lineEndingOf, type Splice, spliced, startsLine } from '../shared/text.ts';
import type { Draft } from './draft.ts';

type Field = 'redirects' | 'renames';

const quoted = (text: string): string => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

/** The object that the default export is, or is a call with. */
function settingsIn(text: string): ESTree.ObjectExpression | undefined {
  const exported = parseSync('game.ts', text).program.body.find(
    (each) => each.type === 'ExportDefaultDeclaration',
  );
  const value = exported?.declaration;
  const object = value?.type === 'CallExpression' ? value.arguments[0] : value;
  return object?.type === 'ObjectExpression' ? object : undefined;
}

function append(text: string, { properties, start }: ESTree.ObjectExpression, line: string): Splice {
  const last = properties.at(-1);
  if (!last) return { from: start + 1, to: start + 1, insert: ` ${line} ` };
  const [rest, comma] = /^(\s*,)?[ \t]*(?:\/\/.*)?/.exec(text.slice(last.end))!;
  if (!startsLine(text, last.start)) return { from: last.end, to: last.end, insert: `, ${line}` };
  const gap = lineEndingOf(text) + indentAt(text, last.start);
  return {
    from: last.end,
    to: last.end + rest.length,
    insert: comma ? `${rest}${gap}${line},` : `,${rest}${gap}${line}`,
  };
}

function cut(text: string, { start, end }: ESTree.Span): Splice {
  const [comma] = /^\s*,|/.exec(text.slice(end))!;
  const [space] = startsLine(text, start)
    ? /(\r\n?|\n)[ \t]*$/.exec(text.slice(0, start))!
    : / ?$/.exec(text.slice(0, start))!;
  // A comment on the line above would otherwise swallow what follows on this one.
  const endsLine = /^[ \t]*[\r\n]/.test(text.slice(end + comma.length));
  return { from: start - (endsLine || space === ' ' ? space.length : 0), to: end + comma.length, insert: '' };
}

function spliceFor(draft: Draft, text: string, field: Field, from: string, to?: string): Splice | undefined {
  const settings = settingsIn(text);
  const property = settings?.properties.findLast((each) => keyOf(each) === field);
  const entries =
    property?.type === 'Property' && property.value.type === 'ObjectExpression' ? property.value : undefined;
  const entry = entries?.properties.find((each) => keyOf(each) === from);
  if (to === undefined) return entry && cut(text, entries!.properties.length === 1 ? property! : entry);
  const line = `${quoted(from)}: ${quoted(to)}`;
  if (entry) return { from: entry.start, to: entry.end, insert: line };
  if (entries) return append(text, entries, line);
  // Entries that come from elsewhere, as through a spread, would be hidden by a new property.
  const isUnused = !property && Object.keys(draft.loaded.project.game[field]).length === 0;
  return settings && isUnused ? append(text, settings, `${field}: { ${line} }`) : undefined;
}

/** Without `to`, removes the entry. If game.ts is not written out plainly, it tells the author what to do. */
export function setGameEntry(draft: Draft, field: Field, from: string, to?: string): void {
  const edited = keepingBom(draft.text('game.ts'), (text): string => {
    const splice = spliceFor(draft, text, field, from, to);
    if (splice) return spliced(text, [splice]);
    const change = to === undefined ? `Remove ${quoted(from)} from` : `Add ${quoted(from)}: ${quoted(to)} to`;
    draft.notes.push(`${change} the ${field} of game.ts.`);
    return text;
  });
  draft.set('game.ts', edited);
}
