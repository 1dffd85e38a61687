// A small state machine, for a screen's scenes (ready, play, game over) or for one object (an anchor
// that is thrown, grabbing or returning).

import type { Graphics } from '../drawing/graphics.ts';
import { noSuch } from '../faults/suggest.ts';

export interface State {
  enter?(): void;
  update?(): void;
  draw?(g: Graphics): void;
}

export interface StateMachine<Name extends string> {
  readonly current: Name;
  readonly previous: Name;
  /** Updates since this state was entered: 0 in its first. */
  readonly frame: number;
  /** Reserves a change. The first request wins, and takes effect between updates. */
  change(name: Name): void;
  /** Reserves a change to the previous state. */
  back(): void;
  update(): void;
  draw(g: Graphics): void;
}

/** Starts in the first state listed, whose `enter` runs at once. */
export function stateMachine<Name extends string>(states: Record<Name, State>): StateMachine<Name> {
  const names = Object.keys(states) as Name[];
  let reserved: Name | undefined;

  function applyChange(): void {
    if (reserved === undefined) return;
    machine.previous = machine.current;
    machine.current = reserved;
    machine.frame = 0;
    reserved = undefined;
    states[machine.current].enter?.();
  }

  const machine = {
    current: names[0],
    previous: names[0],
    frame: 0,
    change(name: Name): void {
      if (!names.includes(name)) throw new Error(noSuch('state', name, names));
      reserved ??= name;
    },
    back: (): void => machine.change(machine.previous),
    update(): void {
      applyChange();
      states[machine.current].update?.();
      machine.frame++;
      applyChange();
    },
    draw: (g: Graphics): void => states[machine.current].draw?.(g),
  };
  states[machine.current].enter?.();
  return machine;
}
