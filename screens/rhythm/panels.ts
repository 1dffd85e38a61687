// The sixteen panels: where they are, and when keys and fingers go down on them and come up.

import type { Input, Point, Song, Text, Viewport } from 'gameflag';
import { BOARD_SIDE, layoutOf } from './layout.ts';

const SIDE = 4;
export const PANEL_COUNT: number = SIDE * SIDE;
/** From one panel to the next. A touch in the gap between two belongs to the nearer. */
export const PITCH: number = BOARD_SIDE / SIDE;

export const actionOf = (panel: number): string => `panel${panel + 1}`;

/**
 * A gamepad has too few buttons for a panel each, so each hand has one for each row of its half, from the
 * shoulder down: LB, ↑, ←, ↓ and RB, Y, B, A. In reading order, each is shared by a pair of panels.
 */
const PAIR_BUTTONS = ['Pad4', 'Pad5', 'Pad12', 'Pad3', 'Pad14', 'Pad1', 'Pad13', 'Pad0'];

export const pairOf = (panel: number): number => Math.floor(panel / 2);

export const panelActions: Record<string, string[]> = Object.fromEntries(
  [...'1234QWERASDFZXCV'].map((key, panel) => [
    actionOf(panel),
    [panel < SIDE ? `Digit${key}` : `Key${key}`, PAIR_BUTTONS[pairOf(panel)]],
  ]),
);

export const panelNames: Record<string, Text> = Object.fromEntries(
  Object.keys(panelActions).map((action, panel) => [action, `Panel ${panel + 1}`]),
);

export function centreOf(board: Point, panel: number): Point {
  return {
    x: board.x + ((panel % SIDE) + 0.5) * PITCH,
    y: board.y + (Math.floor(panel / SIDE) + 0.5) * PITCH,
  };
}

function panelAt(board: Point, { x, y }: Point): number | undefined {
  const [column, row] = [Math.floor((x - board.x) / PITCH), Math.floor((y - board.y) / PITCH)];
  return Math.min(column, row) >= 0 && Math.max(column, row) < SIDE ? row * SIDE + column : undefined;
}

export interface Stroke {
  panel: number;
  time: number;
  kind: 'press' | 'release';
}

export interface Panels {
  isDown(panel: number): boolean;
  /** This update's presses and releases, oldest first. Call it once in each. */
  read(): Stroke[];
}

export function createPanels(input: Input, song: Song, viewport: Viewport): Panels {
  /** The panel that each action or pointer is down on. A finger keeps the one where it landed. */
  const down = new Map<string | number, number>();
  const isDown = (panel: number): boolean => [...down.values()].includes(panel);

  return {
    isDown,
    read(): Stroke[] {
      const changes: (Stroke & { button: string | number; isStruck?: boolean })[] = [];
      function watch(button: string | number, held: boolean, pressed: boolean, panel?: number): void {
        const was = down.get(button);
        if (was === undefined ? !held && !pressed : held && !pressed) return;
        const time = song.timeOf(button);
        // A release that was never heard of fell in a pause, and costs nothing if the panel is down again.
        if (was !== undefined && !(held && was === panel))
          changes.push({ button, panel: was, time, kind: 'release' });
        if (panel === undefined || (!held && !pressed)) return;
        // Down without a press is a hold taken up again in a count-in.
        changes.push({ button, panel, time, kind: 'press', isStruck: pressed });
        if (!held) changes.push({ button, panel, time, kind: 'release' });
      }
      for (let panel = 0; panel < PANEL_COUNT; panel++) {
        const action = actionOf(panel);
        watch(action, input.held(action), input.pressed(action), panel);
      }
      const { board } = layoutOf(viewport);
      input.pointers.forEach((pointer, finger) =>
        watch(finger, pointer.held, pointer.pressed, panelAt(board, pointer)),
      );

      const strokes: Stroke[] = [];
      // At the same moment, a panel that changes hands is taken before it is let go.
      const order = (change: (typeof changes)[number]): number =>
        change.time - (change.isStruck === false ? 0.5 : 0);
      for (const change of changes.toSorted((a, b) => order(a) - order(b))) {
        if (change.kind === 'press') down.set(change.button, change.panel);
        else down.delete(change.button);
        if (change.kind === 'press' ? change.isStruck : !isDown(change.panel)) strokes.push(change);
      }
      return strokes;
    },
  };
}
