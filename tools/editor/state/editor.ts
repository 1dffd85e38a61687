// All that the editor's parts share: the project, the open file, what is selected in it, and the running game.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Fault } from '../../../runtime/faults/fault.ts';
import { type Path, parseJson } from '../../../runtime/stages/json.ts';
import type { LiveGame } from '../../dev/live-game.ts';
import type { Description, Outline } from '../shared/protocol.ts';
import type { Ask } from './ask.ts';
import { Files } from './files.ts';

export interface OpenFile extends Description {
  file: string;
  text: string;
  /** Its JSON as written, with no defaults filled in. Undefined for a script, and if it does not parse. */
  value: unknown;
}

/** Where in the open file the author is looking. Every view both follows it and sets it. */
export interface Selection {
  path?: Path;
  /** Counted from 1. */
  line?: number;
}

export function parsed(file: string, text: string): unknown {
  try {
    return parseJson(file, new TextEncoder().encode(text)).value;
  } catch {
    return undefined;
  }
}

export class Editor {
  readonly ask: Ask;
  readonly files: Files;
  readonly outline = signal<Outline>();
  /** What `check` last found, in the whole project. */
  readonly faults = signal<readonly Fault[]>([]);
  /** Undefined until the game has been mounted. */
  readonly game = signal<LiveGame>();
  readonly selection = signal<Selection>({});
  readonly notice = signal('');
  /** Counts the times that the server has read the project again. */
  readonly revision = signal(0);
  readonly #described = signal<Description & { file: string }>();
  #wanted: string | undefined;

  readonly current: ReadonlySignal<OpenFile | undefined> = computed(() => {
    const described = this.#described.value;
    const text = described && this.files.text(described.file).value;
    if (!described || typeof text !== 'string') return undefined;
    return {
      ...described,
      text,
      value: described.kind === 'script' ? undefined : parsed(described.file, text),
    };
  });

  constructor(ask: Ask) {
    this.ask = ask;
    this.files = new Files(ask, (message) => this.notify(message));
  }

  notify(message: string): void {
    this.notice.value = message;
  }

  async open(file: string, selection: Selection = {}): Promise<void> {
    this.#wanted = file;
    const [description] = await Promise.all([this.ask('describe', { file }), this.files.read(file)]);
    if (this.#wanted !== file) return;
    batch((): void => {
      this.#described.value = { ...description, file };
      this.selection.value = selection;
    });
  }

  /** Call when the server has read the project again, with the files that changed. */
  async follow(changed: readonly string[]): Promise<void> {
    const file = this.#wanted;
    const [outline, description] = await Promise.all([
      this.ask('outline', {}),
      file && this.ask('describe', { file }),
      this.files.refresh(changed),
    ]);
    batch((): void => {
      this.outline.value = outline;
      this.revision.value++;
      if (description && file === this.#wanted) this.#described.value = { ...description, file: file! };
    });
  }
}
