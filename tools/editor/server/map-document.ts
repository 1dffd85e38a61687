import type { Point } from '../../../runtime/math/numbers.ts';

export type ObjectFields = Record<string, string | number>;

/** A Tiled map as text. Each change gives the whole new text, and leaves this one as it is. */
export interface MapDocument {
  nextId: number;
  /** Of the layer that `add` adds to: the last that holds objects. `add` makes one if there is none. */
  layerOffset: Point;
  numberOf(id: number, key: string): number | undefined;
  change(id: number, fields: ObjectFields): string;
  add(fields: ObjectFields & { id: number }): string;
  copy(id: number, fields: ObjectFields & { id: number }): string;
  remove(id: number): string;
}

export function noObject(id: number): never {
  throw new Error(`the map no longer has the object ${id}`);
}
