// Listeners and timers that return their own undoing, and a list that undoes them all together.

import { type Undo, undoAll } from '../../driver/events.ts';

/** All that has to be undone when a game is taken off its page. */
export class Lifetime {
  #undos: (Undo | undefined)[] | undefined = [];

  get isOver(): boolean {
    return this.#undos === undefined;
  }

  /** Something that is set up after the end, by work that was under way, is undone at once. */
  add(undo: Undo | undefined): void {
    if (this.#undos) this.#undos.push(undo);
    else undo?.();
  }

  end(): void {
    const undos = this.#undos ?? [];
    this.#undos = undefined;
    undoAll(...undos)();
  }
}

type EventOf<Type> = Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event;

export function listen<Type extends string>(
  target: EventTarget,
  type: Type,
  listener: (event: EventOf<Type>) => unknown,
  capture: boolean = false,
): Undo {
  target.addEventListener(type, listener as EventListener, capture);
  return () => target.removeEventListener(type, listener as EventListener, capture);
}

export function after(ms: number, task: () => void): Undo {
  const timer = setTimeout(task, ms);
  return () => clearTimeout(timer);
}

/** Starts something once a download has arrived, unless it has been undone before then. */
export function whenReady<Value>(
  loading: Promise<Value>,
  start: (value: Value) => Undo,
  onError: (error: unknown) => unknown = () => {},
): Undo {
  const lifetime = new Lifetime();
  loading.then(
    (value) => lifetime.isOver || lifetime.add(start(value)),
    (error) => lifetime.isOver || onError(error),
  );
  return () => lifetime.end();
}
