// The page's copy of the files that it has opened, and the history of changes to them. A change shows at once
// and is written behind it.

import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { editJson, type JsonEdit } from '../shared/json-edits.ts';
import type { Change } from '../shared/protocol.ts';
import type { Ask } from './ask.ts';

export interface Step {
  /** Such as "Move star 2". The Undo button shows it. */
  label: string;
  changes: Change[];
  /** Steps in a row with the same gesture, such as one drag or one run of typing, undo as one. */
  gesture?: unknown;
}

/** Undefined until it has been read, and null if there is no such file. */
export type FileText = string | null | undefined;

export class Files {
  readonly done = signal<readonly Step[]>([]);
  readonly undone = signal<readonly Step[]>([]);
  /** How many writes the server has yet to confirm. */
  readonly unsaved = signal(0);
  readonly #ask: Ask;
  readonly #complain: (message: string) => void;
  readonly #texts = new Map<string, Signal<FileText>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(ask: Ask, complain: (message: string) => void) {
    this.#ask = ask;
    this.#complain = complain;
  }

  /** Starts to read the file, the first time. */
  text(file: string): ReadonlySignal<FileText> {
    if (!this.#texts.has(file)) {
      this.#texts.set(file, signal());
      void this.refresh([file]);
    }
    return this.#texts.get(file)!;
  }

  async read(file: string): Promise<string | null> {
    const text = this.text(file);
    if (text.peek() === undefined) await this.#queue;
    return text.peek() ?? null;
  }

  /** Reads again those of these files that are open, since something has changed them. */
  refresh(files: readonly string[]): Promise<unknown> {
    return this.#inTurn(async (): Promise<void> => {
      for (const file of files.filter((each) => this.#texts.has(each))) {
        const { text } = await this.#ask('read', { file });
        if (this.unsaved.peek() === 0 || this.#texts.get(file)!.peek() === undefined)
          this.#texts.get(file)!.value = text;
      }
    });
  }

  /** Changes values in a JSON file that has been read. */
  edit(file: string, label: string, edits: readonly JsonEdit[], gesture?: unknown): void {
    this.write(label, { [file]: editJson(this.text(file).peek()!, edits) }, gesture);
  }

  /** Gives files that have been read their new texts, as one step. Null deletes a file. */
  write(label: string, texts: Record<string, string | null>, gesture?: unknown): void {
    const changes = Object.entries(texts).map(([file, after]) => ({
      file,
      before: this.text(file).peek() ?? null,
      after,
    }));
    this.apply({ label, changes, gesture });
  }

  apply(step: Step): void {
    const changes = step.changes.filter(({ before, after }) => before !== after);
    if (changes.length === 0) return;
    const last = this.done.peek().at(-1);
    const joins = step.gesture !== undefined && last?.gesture === step.gesture;
    const whole = joins
      ? changes.map((change) => ({
          ...change,
          before: last!.changes.find(({ file }) => file === change.file)?.before ?? change.before,
        }))
      : changes;
    batch((): void => {
      this.done.value = [...this.done.value.slice(0, joins ? -1 : undefined), { ...step, changes: whole }];
      this.undone.value = [];
      this.#send(changes);
    });
  }

  undo(): void {
    const step = this.done.peek().at(-1);
    if (!step) return;
    this.done.value = this.done.peek().slice(0, -1);
    this.undone.value = [...this.undone.peek(), step];
    this.#send(step.changes.map(({ file, before, after }) => ({ file, before: after, after: before })));
  }

  redo(): void {
    const step = this.undone.peek().at(-1);
    if (!step) return;
    this.undone.value = this.undone.peek().slice(0, -1);
    this.done.value = [...this.done.peek(), step];
    this.#send(step.changes);
  }

  #send(changes: Change[]): void {
    for (const { file, after } of changes) if (this.#texts.has(file)) this.#texts.get(file)!.value = after;
    this.unsaved.value++;
    void this.#inTurn(() =>
      this.#ask('write', { changes }).finally((): void => {
        this.unsaved.value--;
        void this.refresh(changes.map(({ file }) => file));
      }),
    );
  }

  #inTurn(task: () => Promise<unknown>): Promise<unknown> {
    return (this.#queue = this.#queue.then(task).catch((error: Error) => this.#complain(error.message)));
  }
}
