// The one array that every screen starts from. This file lists the cells that the runner owns.
// Named flags fill downward from the return stack; cells 2 and up are free for use by number.

export const CELL_COUNT = 512;

/** The id of the running screen or, once a jump is reserved, of the next one. */
export const SCREEN = 0;
/** The id of that screen's stage. 0 asks for its first. */
export const STAGE = 1;
export const FIRST_FREE_CELL = 2;

export const RANDOM = 511;
/** Updates since the game began. */
export const PLAY_TIME = 510;
/** The frame count that the screen starts from: 0 after a jump, later after `back` or `checkpoint`. */
export const ENTRY_FRAME = 509;
/** The id of the label that the screen resumes at, or 0. */
export const LABEL = 508;
/** Not stored. `resumedAt` answers to it after a `call` or a `checkpoint` that gave no label. */
export const NO_LABEL = 'no label:';
/** What the host tells a screen: whether there is a save, and how the game is shown. See `input/viewport.ts`. */
export const HOST = 507;
export const STACK_DEPTH = 506;

export const MAX_CALL_DEPTH = 8;
/** What one level of the return stack remembers, in the order that it is stored. */
export const CALLER_CELLS = [SCREEN, STAGE, ENTRY_FRAME, LABEL] as const;
/** The lowest cell that the runner owns. Scripts keep their detours in the levels that no call is using. */
export const STACK: number = STACK_DEPTH - MAX_CALL_DEPTH * 4;
