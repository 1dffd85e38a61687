/** Takes back a subscription, or anything else that a part of the engine has set up. */
export type Undo = () => void;

export function undoAll(...undos: (Undo | undefined)[]): Undo {
  return (): void => undos.toReversed().forEach((undo) => undo?.());
}

type Listener<Detail> = (detail: Detail) => unknown;

/** A list of subscribers for each name in `Details`, which also gives the type of what they are told. */
export class Events<Details> {
  /** A list is replaced and never changed, so a listener may unsubscribe while it is being called. */
  readonly #lists: { [Name in keyof Details]?: readonly Listener<Details[Name]>[] } = {};

  on<Name extends keyof Details>(name: Name, listener: Listener<Details[Name]>): Undo {
    this.#lists[name] = [...(this.#lists[name] ?? []), listener];
    return (): void => {
      this.#lists[name] = this.#lists[name]!.filter((each) => each !== listener);
    };
  }

  protected isHeard(name: keyof Details): boolean {
    return !!this.#lists[name]?.length;
  }

  protected emit<Name extends keyof Details>(name: Name, detail: Details[Name]): void {
    const listeners = this.#lists[name];
    // Indexed, because this runs in every frame and an iterator would allocate.
    for (let i = 0; listeners && i < listeners.length; i++) listeners[i](detail);
  }

  /** Like `emit`, but also waits for any promise that a listener returns. */
  protected async emitAndWait<Name extends keyof Details>(name: Name, detail: Details[Name]): Promise<void> {
    await Promise.all(this.#lists[name]?.map((listener) => listener(detail)) ?? []);
  }
}
