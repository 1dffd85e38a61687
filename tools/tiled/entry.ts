// One object of a Tiled file, in the shape of Tiled's JSON, whichever format it came from. It reads its
// fields by type, since XML gives them all as text, and it can place a fault in its file.

import path from 'node:path';
import { type Fault, throwFaults } from '../../runtime/faults/fault.ts';
import type { Path } from '../../runtime/stages/json.ts';
import { MAX_NESTING } from './limits.ts';

export type Fields = Record<string, unknown>;

export interface Origin {
  file: string;
  place(fields: Fields, route: Path, key: string | undefined, message: string): Fault;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  return typeof value === 'object' ? 'a list or an object' : JSON.stringify(value).slice(0, 40);
}

export class Entry {
  readonly fields: Fields;
  readonly #origin: Origin;
  readonly #route: Path;

  constructor(fields: Fields, origin: Origin, route: Path = []) {
    this.fields = fields;
    this.#origin = origin;
    this.#route = route;
    if (route.length > MAX_NESTING * 2) this.fail(`nested deeper than the limit of ${MAX_NESTING} levels`);
  }

  fault(message: string, key?: string): Fault {
    return this.#origin.place(this.fields, this.#route, key, message);
  }

  fail(message: string, key?: string): never {
    return throwFaults([this.fault(message, key)]) as never;
  }

  /** Runs `work`. If it throws an error with no file and line, that becomes a fault at this entry's `key`. */
  attempt<Result>(key: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if ('faults' in (error as Error)) throw error;
      return this.fail((error as Error).message, key);
    }
  }

  has(key: string): boolean {
    return Object.hasOwn(this.fields, key) && this.fields[key] !== undefined && this.fields[key] !== null;
  }

  /** Without a fallback, the field must be there. */
  number(key: string, fallback?: number): number {
    if (!this.has(key)) return fallback ?? this.fail(`"${key}" is missing`);
    const value = this.fields[key];
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    return Number.isFinite(number)
      ? (number as number)
      : this.fail(`"${key}" must be a number, not ${shown(value)}`, key);
  }

  whole(key: string, least: number, fallback?: number): number {
    const value = this.number(key, fallback);
    if (Number.isInteger(value) && value >= least && value < 2 ** 32) return value;
    return this.fail(
      `"${key}" must be a whole number${least >= 0 ? ` of ${least} or more` : ''}, not ${value}`,
      key,
    );
  }

  text(key: string, fallback: string = ''): string {
    if (!this.has(key)) return fallback;
    const value = this.fields[key];
    return typeof value === 'object' ? this.fail(`"${key}" must be text`, key) : String(value);
  }

  bool(key: string, fallback: boolean = false): boolean {
    const value = this.text(key, String(fallback)).trim().toLowerCase();
    if (!/^(true|false|1|0|)$/.test(value))
      this.fail(`"${key}" must be true or false, not ${shown(value)}`, key);
    return value === 'true' || value === '1';
  }

  /** Alpha, red, green and blue, each out of 255. */
  color(key: string): number[] | undefined {
    const value = this.text(key);
    if (!value) return undefined;
    const digits = /^#?([\da-f]{8}|[\da-f]{6})$/i.exec(value)?.[1];
    if (!digits) this.fail(`"${key}" must be a colour like "#ff8800", not ${shown(value)}`, key);
    return [...Buffer.from(digits.padStart(8, 'f'), 'hex')];
  }

  /** Reads a path, and resolves it against the folder of this entry's file. */
  file(key: string): string {
    const given = this.text(key).replaceAll('\\', '/');
    return path.win32.isAbsolute(given)
      ? given
      : path.posix.join(path.posix.dirname(this.#origin.file), given);
  }

  child(key: string): Entry | undefined {
    if (!this.has(key)) return undefined;
    const value = this.fields[key];
    return isFields(value)
      ? new Entry(value, this.#origin, [...this.#route, key])
      : this.fail(`"${key}" must be an object`, key);
  }

  list(key: string): Entry[] {
    const value = this.fields[key] ?? [];
    if (!Array.isArray(value) || !value.every(isFields)) this.fail(`"${key}" must be a list of objects`, key);
    return value.map((each, at) => new Entry(each, this.#origin, [...this.#route, key, at]));
  }
}
