import type { Actions } from '../input/bindings.ts';
import type { Color } from '../math/color.ts';
import type { Size } from '../math/numbers.ts';
import type { Text } from '../text/localize.ts';
import type { Migrations } from './migrations.ts';

/** What Options and the touch buttons call an action, where its name in code will not do. */
export type ActionNames = Readonly<Record<string, Text>>;

export interface Game {
  /** Saves are stored under it, wherever the game is hosted. Never change it after a release. */
  id: string;
  title: string;
  /** In pixels. 640 × 360 by default. */
  width?: number;
  height?: number;
  /** The size in a window that is taller than it is wide, for screens that say `upright: true`. */
  upright?: Size;
  background?: Color;
  /** Scales pictures smoothly, for art that is not pixel art. Off by default. */
  smooth?: boolean;
  /** `'title'` by default. */
  firstScreen?: string;
  /** Codes such as `['en', 'ja']`. With two or more, the game has a `keep` flag `language`, and an option for it. */
  languages?: readonly string[];
  /** Adds to the default actions, or gives one of them other keys. */
  actions?: Actions;
  actionNames?: ActionNames;
  /** Sends `'screen'` or `'screen/stage'` to another, for jumps and for saves alike. */
  redirects?: Readonly<Record<string, string>>;
  /**
   * Old names to new, for saves: a flag as `gold: 'coins'`, an option or key as `'weapon.sword': 'sabre'`,
   * a label as `'field/cave/label:won': 'beaten'`, an event as `'field/cave/event:chest': 'box'`.
   * `null` tells `check` that a name was dropped on purpose.
   */
  renames?: Readonly<Record<string, string | null>>;
  /** For a slot's flags. */
  migrations?: Migrations;
  /** For the player's `keep` flags, of which a migration sees only those that have been set. */
  keepMigrations?: Migrations;
  /** Cells from 2 up that are free for use by number. 32 by default. */
  freeCells?: number;
  /** The built game can be installed, and plays with no network after one visit. Off by default. */
  offline?: boolean;
  /** Files and folders that a build ships untouched: never left out, compressed or cut. Paths from the root. */
  shipAsIs?: readonly string[];
  /** The player can go back to an earlier line or choice of a script. Off by default. */
  rollback?: boolean;
}

export function defineGame(game: Game): Game {
  return game;
}
