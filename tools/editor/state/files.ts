// The page's copy of the files that it has opened, and the history of changes to them. A change shows at once
// and is written behind it. The disk is the truth: what another program has written is never written over.

import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { memo } from '../../../runtime/caching/memo.ts';
import { editJson, type JsonEdit } from '../shared/json-edits.ts';
import type { Ask, Change, Plan } from '../shared/protocol.ts';
import { merged } from '../shared/text.ts';

export interface Step {
  /** Such as "Move star 2". The Undo button shows it. */
  label: string;
  changes: Change[];
  /** Steps in a row with the same gesture, such as one drag or one run of typing, undo as one. */
  gesture?: unknown;
}

export interface EditOptions {
  gesture?: unknown;
  /** More is likely to follow, so the write waits for a pause. Half a word would only give the game an error. */
  isTyping?: boolean;
}

/** Undefined until it has been read, and null if there is no such file. */
export type FileText = string | null | undefined;

const TYPING_PAUSE_MS = 400;

const reversed = ({ file, before, after }: Change): Change => ({ file, before: after, after: before });

export class Files {
  readonly done = signal<readonly Step[]>([]);
  readonly undone = signal<readonly Step[]>([]);
  readonly state = signal<'saved' | 'saving' | 'failed'>('saved');
  readonly #ask: Ask;
  readonly #complain: (message: string) => void;
  readonly #texts = new Map<string, Signal<FileText>>();
  /** What each file held when it was last read or written. */
  readonly #onDisk = new Map<string, string | null>();
  #queue: Promise<unknown> = Promise.resolve();
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(ask: Ask, complain: (message: string) => void) {
    this.#ask = ask;
    this.#complain = complain;
  }

  /** Starts to read the file, the first time. */
  text(file: string): ReadonlySignal<FileText> {
    if (!this.#texts.has(file)) {
      this.#textOf(file);
      void this.refresh([file]);
    }
    return this.#textOf(file);
  }

  /** Rejects if the file is not text. */
  async read(file: string): Promise<string | null> {
    if (!this.#onDisk.has(file)) await this.#inTurn(() => this.#reread(file));
    return this.#textOf(file).peek()!;
  }

  /** Reads again those of these files that are open, since something has changed them. */
  refresh(files: readonly string[]): Promise<unknown> {
    const open = files.filter((file) => this.#texts.has(file));
    return this.#inTurn(() => Promise.all(open.map((file) => this.#reread(file)))).catch((error: Error) =>
      this.#complain(error.message),
    );
  }

  /** Changes values in a JSON file that has been read. */
  edit(file: string, label: string, edits: readonly JsonEdit[], options?: EditOptions): void {
    this.write(file, label, editJson(this.#textOf(file).peek()!, edits), options);
  }

  write(file: string, label: string, after: string, { gesture, isTyping }: EditOptions = {}): void {
    this.#record({ label, changes: [{ file, before: this.#textOf(file).peek()!, after }], gesture });
    clearTimeout(this.#pause);
    if (isTyping) this.#pause = setTimeout(() => this.save(), TYPING_PAUSE_MS);
    else void this.save();
  }

  /** Has the server work out a change from the files as they now are, and makes it. Rejects if that is refused. */
  perform(label: string, makePlan: () => Promise<Plan>): Promise<Plan> {
    return this.#inTurn(async (): Promise<Plan> => {
      await this.#writeAll();
      const plan = await makePlan();
      for (const { file, before } of plan.changes) this.#adopt(file, before);
      this.#record({ label, changes: this.#rebased(label, plan.changes) });
      await this.#writeAll();
      return plan;
    });
  }

  /** Gives the step, unless there is none or another program has changed the same lines. */
  undo(): Step | undefined {
    return this.#shift(this.done, this.undone, reversed);
  }

  redo(): Step | undefined {
    return this.#shift(this.undone, this.done, (change) => change);
  }

  /** Resolves once every change so far has been written, or has failed to be. */
  save(): Promise<unknown> {
    return this.#inTurn(() => this.#writeAll()).catch((error: Error) =>
      this.#complain(`Not saved: ${error.message}`),
    );
  }

  #textOf(file: string): Signal<FileText> {
    return memo(this.#texts, file, () => signal<FileText>());
  }

  #show(changes: readonly Change[]): void {
    for (const { file, after } of changes) this.#textOf(file).value = after;
    this.state.value = 'saving';
  }

  #record(step: Step): void {
    const changes = step.changes.filter(({ before, after }) => before !== after);
    if (changes.length === 0) return;
    const last = this.done.peek().at(-1);
    const [earlier] = last?.changes ?? [];
    const joins =
      step.gesture !== undefined && last?.gesture === step.gesture && earlier.after === changes[0].before;
    batch((): void => {
      const whole = { ...step, changes: joins ? [{ ...changes[0], before: earlier.before }] : changes };
      this.done.value = [...this.done.peek().slice(0, joins ? -1 : undefined), whole];
      this.undone.value = [];
      this.#show(changes);
    });
  }

  /** The same changes, made to the files as they are now. */
  #rebased(label: string, changes: readonly Change[]): Change[] {
    return changes.map(({ file, before, after }): Change => {
      const now = this.#textOf(file).peek()!;
      const both = merged(before, after, now);
      if (both === undefined)
        throw new Error(`"${label}" would overwrite a change that another program made to ${file}`);
      return { file, before: now, after: both };
    });
  }

  #shift(
    from: Signal<readonly Step[]>,
    to: Signal<readonly Step[]>,
    turn: (change: Change) => Change,
  ): Step | undefined {
    const step = from.peek().at(-1);
    if (!step) return undefined;
    // A step that cannot be taken is dropped, so that it does not bar the way to earlier ones.
    from.value = from.peek().slice(0, -1);
    try {
      const changes = this.#rebased(step.label, step.changes.map(turn));
      to.value = [...to.peek(), { label: step.label, changes: changes.map(turn) }];
      batch(() => this.#show(changes));
      void this.save();
      return { ...step, changes };
    } catch (error) {
      this.#complain(`Passed over: ${(error as Error).message}.`);
      return undefined;
    }
  }

  /** Takes in what the disk holds, and keeps any change of ours that is yet to be written. */
  #adopt(file: string, theirs: string | null): void {
    const text = this.#textOf(file);
    const both = this.#onDisk.has(file) ? merged(this.#onDisk.get(file)!, text.peek()!, theirs) : theirs;
    if (both === undefined)
      this.#complain(`Another program changed the same lines of ${file}, so its version stands.`);
    this.#onDisk.set(file, theirs);
    text.value = both === undefined ? theirs : both;
  }

  async #reread(file: string): Promise<void> {
    this.#adopt(file, (await this.#ask('read', { file })).text);
  }

  async #writeAll(): Promise<void> {
    for (;;) {
      const changes = [...this.#onDisk]
        .map(([file, before]) => ({ file, before, after: this.#textOf(file).peek()! }))
        .filter(({ before, after }) => before !== after);
      if (changes.length === 0) break;
      const { stale } = await this.#ask('write', { changes }).catch((error): never => {
        this.state.value = 'failed';
        throw error;
      });
      if (stale.length === 0) for (const { file, after } of changes) this.#onDisk.set(file, after);
      for (const file of stale) await this.#reread(file);
    }
    this.state.value = 'saved';
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }
}
