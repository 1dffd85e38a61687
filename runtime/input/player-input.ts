import { AXIS_RANGE } from './channels.ts';
import type { Input, Pointer } from './input.ts';
import { actionFor, JOIN, STICK } from './player-actions.ts';

export interface PlayerInput extends Input {
  /** Always true for player 1. Others come and go between updates, and none has joined yet in `main`. */
  readonly isJoined: boolean;
}

const NO_POINTER: Pointer = { x: 0, y: 0, held: false, pressed: false };

/** The input of one player, counted from 1. The pointer and typing belong to player 1. */
export function playerInput(input: Input, player: number): PlayerInput {
  if (player === 1) return { ...input, isJoined: true };
  const [join, stickX, stickY] = [JOIN, ...STICK].map((action) => actionFor(player, action));
  if (!input.actions.includes(join))
    throw new Error(`there is no player ${player}; a screen's "players" says how many it has, from 1 to 4`);

  const isJoined = (): boolean => input.held(join);
  const held = (action: string): boolean => input.held(actionFor(player, action)) && isJoined();
  function axis(stick: string, negative: string, positive: string): number {
    return input.channel(stick) / AXIS_RANGE || Number(held(positive)) - Number(held(negative));
  }
  return {
    ...input,
    get isJoined(): boolean {
      return isJoined();
    },
    held,
    pressed: (action): boolean => input.pressed(actionFor(player, action)) && isJoined(),
    axis: (name): number => (name === 'x' ? axis(stickX, 'left', 'right') : axis(stickY, 'up', 'down')),
    pointer: NO_POINTER,
    pointers: input.pointers.map(() => NO_POINTER),
    typed: (): string => '',
  };
}
