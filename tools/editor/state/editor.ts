// All that the editor's parts share: the project, the open file, what is selected in it, and the running game.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { Fault } from '../../../runtime/faults/fault.ts';
import { type Path, parseJson } from '../../../runtime/stages/json.ts';
import type { JsonEdit } from '../shared/json-edits.ts';
import { pathAt } from '../shared/json-layout.ts';
import { type Asked, type Description, kindOfFile, type Outline, type Plans } from '../shared/protocol.ts';
import { allValues, type Found } from '../shared/schema.ts';
import { offsetOf, withoutBom } from '../shared/text.ts';
import { ask } from './ask.ts';
import { type EditOptions, Files, type Step } from './files.ts';
import type { Playground } from './playground.ts';

export interface OpenFile extends Description {
  file: string;
  text: string;
  /** Its JSON as written, with no defaults filled in. Undefined for a script, and if it does not parse. */
  value: unknown;
  /** The values in it that the schema gives a `view`. */
  viewed: Found[];
}

/** Where in the open file the author is looking. Every view both follows it and sets it. */
export interface Selection {
  path?: Path;
  /** Counted from 1. */
  line?: number;
}

export interface Notice {
  text: string;
  isFault?: boolean;
}

export function parsed(file: string, text: string): unknown {
  try {
    return parseJson(file, new TextEncoder().encode(text)).value;
  } catch {
    return undefined;
  }
}

export class Editor {
  readonly files = new Files(ask, (message) => this.complain(message));
  readonly outline = signal<Outline>();
  /** What `check` last found, in the whole project. */
  readonly faults = signal<readonly Fault[]>([]);
  /** Undefined until the game has been mounted. */
  readonly playground = signal<Playground>();
  readonly selection = signal<Selection>({});
  readonly notice = signal<Notice>();
  readonly dialog = signal<ComponentChild>();
  /** Counts the times that the server has read the project again. */
  readonly revision = signal(0);
  /** Counts those of them that came of a change to a picture. */
  readonly pictureRevision = signal(0);
  readonly #described = signal<Description & { file: string }>();
  #wanted: string | undefined;

  readonly current: ReadonlySignal<OpenFile | undefined> = computed(() => {
    const described = this.#described.value;
    const text = described && this.files.text(described.file).value;
    if (!described || typeof text !== 'string') return undefined;
    const { kind, file, schema } = described;
    const value = kind === 'script' ? undefined : parsed(file, text);
    const viewed =
      schema && value !== undefined ? allValues(schema, value).filter((each) => each.schema.view) : [];
    return { ...described, text, value, viewed };
  });

  notify(text: string): void {
    this.notice.value = { text };
  }

  complain(text: string): void {
    this.notice.value = { text, isFault: true };
  }

  select(path: Path | undefined): void {
    this.selection.value = { path };
  }

  /** Changes values in the open file. */
  edit(label: string, edits: readonly JsonEdit[], options?: EditOptions): void {
    this.files.edit(this.current.peek()!.file, label, edits, options);
  }

  /** Rejects with the server's reason, if it refuses. */
  async perform<Name extends keyof Plans>(label: string, name: Name, asked: Asked<Name>): Promise<void> {
    const { note } = await this.files.perform(label, () => ask(name, asked));
    if (note) this.notify(note);
  }

  /** For a task that nothing waits for. Its failure becomes a notice. */
  attempt(task: Promise<unknown>): void {
    task.catch((error: Error) => this.complain(error.message));
  }

  /** Also starts the game there, unless that is where it is. */
  async open(file: string, { path, line }: Selection = {}, column?: number): Promise<void> {
    this.#wanted = file;
    const [description, text] = await Promise.all([ask('describe', { file }), this.files.read(file)]);
    if (this.#wanted !== file) return;
    if (text === null) throw new Error(`no file ${file}`);
    const body = withoutBom(text);
    const isLineOfJson = line !== undefined && description.schema;
    const offset = column
      ? offsetOf(body, line!, column)
      : offsetOf(body, line ?? 1) + body.slice(offsetOf(body, line ?? 1)).search(/\S/);
    batch((): void => {
      this.#described.value = { ...description, file };
      this.selection.value = { line, path: isLineOfJson ? pathAt(body, offset) : path };
    });
    const playground = this.playground.peek();
    const { place, kind } = description;
    const staysPut = playground?.isAt(place) || (kind === 'table' && playground?.game.page.driver.visit);
    if (place && !staysPut) await playground?.start(place);
  }

  undo(): void {
    this.#reveal('Undid', this.files.undo());
  }

  redo(): void {
    this.#reveal('Redid', this.files.redo());
  }

  /** Call when the server has read the project again, with the files that changed. */
  async follow(changed: readonly string[]): Promise<void> {
    const file = this.#wanted;
    const [outline, description] = await Promise.all([
      ask('outline', {}),
      file && ask('describe', { file }),
      this.files.refresh(changed),
    ]);
    batch((): void => {
      if (JSON.stringify(outline) !== JSON.stringify(this.outline.peek())) this.outline.value = outline;
      this.revision.value++;
      if (changed.some((each) => /\.(png|webp|jpe?g|gif|bmp)$/i.test(each))) this.pictureRevision.value++;
      if (description && file === this.#wanted) this.#described.value = { ...description, file: file! };
    });
  }

  /** Opens a file that the step changed, unless the change is in sight already. */
  #reveal(verb: string, step: Step | undefined): void {
    if (!step) return;
    this.notify(`${verb}: ${step.label}`);
    const open = this.current.peek();
    const left = step.changes.filter(({ file, after }) => after !== null && kindOfFile(file) !== 'other');
    const isInSight = open && left.some(({ file }) => file === open.file || open.story?.files.includes(file));
    const next = left.find(({ before }) => before === null) ?? left[0];
    if (next && !isInSight) this.attempt(this.files.save().then(() => this.open(next.file)));
  }
}
