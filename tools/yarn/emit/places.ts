// Notes where each step was written as it is made, and turns the notes into a source map.

import type { PlaceTree, SourceMap, SourcePlace } from '../../../runtime/stages/source-map.ts';
import type { Span, YarnFile } from '../syntax/tree.ts';

export type FieldSpans = Record<string, Span | undefined>;

export interface Places {
  /** Returns `value`. */
  note<Value extends object>(value: Value, file: YarnFile, span: Span, fields?: FieldSpans): Value;
  mapOf(events: object): SourceMap;
}

export function createPlaces(files: readonly YarnFile[]): Places {
  const notes = new Map<object, { file: YarnFile; span: Span; fields: FieldSpans }>();
  const positions = new Map(files.map((file, i) => [file, i]));

  function sourcePlace(file: YarnFile, { start, end }: Span): SourcePlace {
    const { line, column } = file.faultAt(start, 0, '');
    return [positions.get(file)!, line, column, end - start];
  }

  function treeOf(value: unknown): PlaceTree | undefined {
    if (typeof value !== 'object' || value === null) return undefined;
    const note = notes.get(value);
    const branches = Object.entries(value).flatMap(([key, child]): [string, PlaceTree | SourcePlace][] => {
      const span = note && Object.hasOwn(note.fields, key) ? note.fields[key] : undefined;
      const tree = span && child !== undefined ? { '@': sourcePlace(note!.file, span) } : treeOf(child);
      return tree ? [[key, tree]] : [];
    });
    if (note) branches.push(['@', sourcePlace(note.file, note.span)]);
    return branches.length > 0 ? Object.fromEntries(branches) : undefined;
  }

  return {
    note(value, file, span, fields = {}) {
      notes.set(value, { file, span, fields });
      return value;
    },
    mapOf: (events) => ({
      files: files.map(({ file }) => file),
      places: treeOf(events) ?? {},
      texts: files.map(({ text }) => text),
    }),
  };
}
