import { parseJson } from '../../../runtime/stages/json.ts';
import { memo } from '../../../runtime/caching/memo.ts';
import type { LoadedProject } from '../../project/load-project.ts';
import { editJson, type JsonEdit } from '../shared/json-edits.ts';
import type { Change, Plan } from '../shared/protocol.ts';
import { readText } from './stage-files.ts';

/** The project's files as they will be after a plan. It writes nothing. */
export class Draft {
  readonly loaded: LoadedProject;
  readonly notes: string[] = [];
  readonly #changes = new Map<string, Change>();

  constructor(loaded: LoadedProject) {
    this.loaded = loaded;
  }

  has(file: string): boolean {
    return this.#changeOf(file).after !== null;
  }

  text(file: string): string {
    const { after } = this.#changeOf(file);
    if (after === null) throw new Error(`no file ${file}`);
    return after;
  }

  /** Throws the file's faults if it does not parse. */
  value(file: string): Record<string, unknown> {
    return Object(parseJson(file, Buffer.from(this.text(file)), Infinity).value);
  }

  set(file: string, text: string | null): void {
    this.#changeOf(file).after = text;
  }

  create(file: string, text: string): void {
    if (this.has(file)) throw new Error(`${file} exists already`);
    this.set(file, text);
  }

  edit(file: string, edits: readonly JsonEdit[]): void {
    this.value(file);
    this.set(file, editJson(this.text(file), edits));
  }

  plan(): Plan {
    const changes = [...this.#changes.values()].filter(({ before, after }) => before !== after);
    return { changes, note: this.notes.join(' ') || undefined };
  }

  #changeOf(file: string): Change {
    return memo(this.#changes, file, () => {
      const before = readText(this.loaded.root, file);
      return { file, before, after: before };
    });
  }
}
