// The array must be enough to carry on from, so it says how a script got to its line: which detours are open,
// and which event it began in. Each takes one cell, from the far end of the return stack, which calls fill
// from the near end. A save's bookmark says the same in a way that outlasts an edit, and at any depth.

import { CALLER_CELLS, STACK, STACK_DEPTH } from '../../array/cells.ts';
import { FIRST_LINE_ID, type LineIds, LINE_ID_BITS } from './line-ids.ts';
import { type Position, stepsAlong } from './routes.ts';
import { type ScriptEvents, stepIs } from './steps.ts';

// A cell holds a count, above it one bit for "this counts events, not steps", and above that the screen's depth + 1.
const IS_EVENT = 1 << LINE_ID_BITS;
const OWNER_SHIFT = LINE_ID_BITS + 1;

export type WayBack = Pick<Position, 'callers' | 'began'>;

export interface WayBackCells {
  read(): WayBack;
  write(wayBack: WayBack): void;
}

export function wayBackCells(gameflag: Int32Array, events: ScriptEvents, lines: LineIds): WayBackCells {
  const names = Object.keys(events);
  const turns = new Map(names.map((name, turn) => [name, turn]));
  const owner = gameflag[STACK_DEPTH] + 1;
  const room = gameflag.subarray(STACK + gameflag[STACK_DEPTH] * CALLER_CELLS.length, STACK_DEPTH);
  const inUse = (): number[] => [...room.subarray(room.lastIndexOf(0) + 1)].toReversed();

  function detourAt(count: number): Position[] {
    const position = lines.positionOf(FIRST_LINE_ID + count);
    return position && stepIs(stepsAlong(events, position).at(-1)!.step, 'detour') ? [position] : [];
  }

  return {
    read(): WayBack {
      const own = inUse().filter((cell) => cell >> OWNER_SHIFT === owner);
      const start = own.find((cell) => cell & IS_EVENT);
      const callers = own.filter((cell) => cell !== start).flatMap((cell) => detourAt(cell % IS_EVENT));
      return {
        callers: callers.length > 0 ? callers : undefined,
        began: start === undefined ? undefined : names[start % IS_EVENT],
      };
    },
    write({ callers = [], began }): void {
      const before = inUse();
      const counts = [
        ...(began === undefined ? [] : [IS_EVENT | turns.get(began)!]),
        ...callers.map((caller) => (lines.idOf(caller) ?? FIRST_LINE_ID) - FIRST_LINE_ID),
      ];
      const cells = [
        ...before.filter((cell) => cell >> OWNER_SHIFT < owner),
        ...counts.map((count) => (owner << OWNER_SHIFT) | count),
      ].slice(0, room.length);
      room.fill(0, room.length - before.length);
      room.set(cells.toReversed(), room.length - cells.length);
    },
  };
}
