// A screen is a function of the array at entry, its stage, and input. This file is all that it sees.

import type { $ZodType, output } from 'zod/v4/core';
import type { Assets } from '../assets/asset.ts';
import type { SoundOptions } from '../assets/host.ts';
import type { Graphics } from '../drawing/graphics.ts';
import type { FlagDescription, FlagValues, Scalar } from '../flags/declare.ts';
import type { Input } from '../input/input.ts';
import type { Song } from '../input/song.ts';
import type { Viewport } from '../input/viewport.ts';
import type { Random } from '../math/random.ts';
import type { Pool } from '../objects/pool.ts';
import type { DataFile } from './data-file.ts';
import type { LocalizeOptions, Text } from '../text/localize.ts';
import type { Actions } from '../input/bindings.ts';
import type { BattleSimulator } from './battle-simulator.ts';
import type { ActionNames } from './define-game.ts';
import type { ScreenName, StageName } from './names.ts';
import type { Outcomes } from './outcomes.ts';

export interface JumpOptions {
  /** Fades out and in. The fade takes no simulated frame. */
  fade?: boolean;
  /** Forgets every caller: for leaving for good, as after a game over. */
  clearStack?: boolean;
}

export interface CallOptions {
  fade?: boolean;
  /** What `resumedAt` answers to once the called screen comes back. */
  label?: string;
}

export interface NewGameOptions {
  fade?: boolean;
  /** What the Load menu calls this playthrough, such as "Story". */
  title?: Text;
  /** For a mode beside the main game, such as practice. Continue passes over it, and all visits share an autosave. */
  sideMode?: boolean;
  /** Runs once the flags are reset, to set any that this game starts with. */
  setUp?(): void;
}

export type MenuTab = 'save' | 'load' | 'options';

/** Ways to leave. Each only reserves: the first of a frame wins, and happens after that frame. */
export interface Exits {
  /** With no screen, goes where cells 0 and 1 point. */
  jump<Name extends ScreenName>(screen?: Name, stage?: StageName<Name>, options?: JumpOptions): void;
  /** Like `jump`, but the other screen's `back` returns here. */
  call<Name extends ScreenName>(screen: Name, stage?: StageName<Name>, options?: CallOptions): void;
  /** Starts the caller again from its flags. With no caller, goes to the first screen. */
  back(options?: { fade?: boolean }): void;
  /** Begins a playthrough: resets every flag that is not `keep`, and jumps, by default to the first screen. */
  newGame<Name extends ScreenName>(screen?: Name, stage?: StageName<Name>, options?: NewGameOptions): void;
  /** Loads the latest save that is not of a side mode. */
  continueGame(): void;
  openMenu(tab?: MenuTab): void;
}

type Schemas = Record<string, $ZodType>;
type TableSchemas = Record<string, $ZodType | DataFile>;

export interface ScreenContext<
  Flags = unknown,
  Stage = unknown,
  Tables = unknown,
  Lists = unknown,
> extends Exits {
  /** The array itself. */
  gameflag: Int32Array;
  flags: FlagValues<Flags>;
  /** For a name that comes from data, such as `'score'` or `'items.potion'`. */
  readFlag(name: string): Scalar;
  writeFlag(name: string, value: Scalar): void;
  stage: Stage;
  screenName: string;
  /** An error to throw that points at a place in the stage's file, such as `['waves', 2]`. */
  stageError(path: readonly (string | number)[], message: string): Error;
  /** The text in the player's language, with each `{name}` replaced from `values` or else by that flag. */
  localize(text: Text, values?: Readonly<Record<string, Text | number>>, options?: LocalizeOptions): string;
  /** The stage's file name without `.json`, or `''` for a screen without stages. */
  stageName: string;
  tables: {
    [Name in keyof Tables]: Tables[Name] extends DataFile<infer Whole>
      ? output<Whole>
      : Record<string, output<Tables[Name]>>;
  };
  stageLists: { [Name in keyof Lists]: (output<Lists[Name]> & { name: string })[] };
  /** The game's usual size in pixels. A screen that can be upright asks `viewport` instead. */
  width: number;
  height: number;
  viewport: Viewport;
  input: Input;
  random: Random;
  /** 0 in a screen's first update. */
  frame(): number;
  /** The screen's pools. `createPool` adds to it. */
  pools: Pool[];
  sound(name: string, options?: SoundOptions): void;
  /**
   * Loops a track, or with no name stops it. It plays on if the next screen's `main` asks for it too.
   * Over `fade` milliseconds, the old track fades out and the new one in.
   */
  music(name?: string, options?: { fade?: number }): void;
  /** Plays a track once, after `leadIn` milliseconds, as the screen's clock. Call it in `main`. */
  song(name: string, leadIn?: number): Song;
  /** Says that the flags now hold all that matters, so a save can start this screen from them. */
  checkpoint(label?: string): void;
  /** Whether the screen started from a `call` or `checkpoint` with this label or, given none, with any. */
  resumedAt(label?: string): boolean;
  /** Whether `continueGame` has something to load. */
  hasSave(): boolean;
}

export interface ScreenHooks {
  /** Runs 60 times a second. */
  update?(): void;
  /** Runs once per display frame, and changes nothing. */
  draw?(g: Graphics): void;
}

/** What a screen's `check` is given, once for each of its stages that has loaded. */
export interface StageCheck<Stage, Tables> extends Pick<
  ScreenContext<unknown, Stage, Tables>,
  'stage' | 'stageName' | 'tables'
> {
  /** Another stage of this screen. Undefined if there is none, or if it has faults of its own. */
  stageNamed(name: string): Stage | undefined;
  /** A stage of another screen or, with no name, its first. */
  stageNamed(name: string | undefined, screen: string): unknown;
  /** `path` is in the stage, unless a `table` is named. */
  report(
    path: readonly (string | number)[],
    message: string,
    options?: { isWarning?: boolean; table?: string },
  ): void;
}

/** Written as a method, so that a screen with its own flags is still a `Screen`, as it is with `main`. */
type OutcomesOf<Context> = { declare(context: NoInfer<Context>): Outcomes }['declare'];

export interface Screen<
  Flags = Record<string, FlagDescription>,
  Stage extends $ZodType | undefined = $ZodType | undefined,
  Tables = TableSchemas,
  Lists = Schemas,
> {
  /** What a save slot calls this place. A stage's own `title` comes first. */
  title?: Text;
  flags?: Flags;
  /** The zod schema of `stages/<screen>/*.json`. */
  stage?: Stage;
  /** Sprites and sounds by name. Paths are relative to the screen's file. */
  assets?: Assets;
  /** Actions that this screen needs beyond the game's. */
  actions?: Actions;
  actionNames?: ActionNames;
  /** Actions that the menu offers as buttons, such as a way out. Choosing one resumes, and presses it. */
  menuActions?: readonly string[];
  /** How many can play at once, from 1 to 4. `playerInput` reads each. */
  players?: number;
  /** What further players can press besides the directions: `['confirm', 'cancel']` by default. */
  playerActions?: readonly string[];
  /** For each table in `stages/_data/` that it reads, the schema of one row, or a `dataFile`. */
  tables?: Tables;
  /** For each screen whose stages it lists, a schema of just the fields that it shows. */
  stageLists?: Lists;
  /**
   * On a touch screen there is a stick, and buttons for `confirm` and `cancel`. Name other actions for the
   * buttons here, or give `false` for a screen that is played by pointer.
   */
  touchControls?: readonly string[] | false;
  /** The screen lays itself out by `viewport`, so it can take the game's `upright` size on a phone. */
  upright?: boolean;
  /** `false` for a screen that is no place to come back to, such as a title: nothing is saved there. */
  saves?: boolean;
  /** Rules that one file's schema cannot state, and warnings. Only the tools run it, never a player's browser. */
  check?(context: StageCheck<Stage extends $ZodType ? output<Stage> : undefined, Tables>): void;
  /** For `gameflag battle`, which calls it in place of `main`. */
  simulator?(
    context: ScreenContext<Flags, Stage extends $ZodType ? output<Stage> : undefined, Tables, Lists>,
  ): BattleSimulator;
  /** For `gameflag solve`: what `main` may do to flags, and where it may go. `'outside'` if it is no part of the story. */
  outcomes?:
    | 'outside'
    | OutcomesOf<ScreenContext<Flags, Stage extends $ZodType ? output<Stage> : undefined, Tables, Lists>>;
  main(
    context: ScreenContext<Flags, Stage extends $ZodType ? output<Stage> : undefined, Tables, Lists>,
  ): ScreenHooks | void;
}

export function defineScreen<
  Flags extends Record<string, FlagDescription> = Record<never, never>,
  Stage extends $ZodType | undefined = undefined,
  Tables extends TableSchemas = Record<never, never>,
  Lists extends Schemas = Record<never, never>,
>(screen: Screen<Flags, Stage, Tables, Lists>): Screen<Flags, Stage, Tables, Lists> {
  return screen;
}
