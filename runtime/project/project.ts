import type { Layout } from '../flags/layout.ts';
import type { Actions } from '../input/bindings.ts';
import type { ActionNames, Game } from '../screen/define-game.ts';
import type { Screen } from '../screen/define-screen.ts';
import type { Catalogs } from '../text/catalog.ts';
import type { Text } from '../text/localize.ts';
import type { Update } from './update.ts';

/** `game.ts` with its defaults filled in. */
export type GameSettings = Required<Omit<Game, NoDefault>> & Pick<Game, NoDefault>;
type NoDefault = 'upright' | 'rollback' | 'smooth' | 'shipAsIs';

export interface ScreenEntry {
  /** Where its asset paths start from. */
  folder: string;
  /** Names, in order. */
  stages: readonly string[];
  /** Screens that it is likely to lead to, which a browser fetches ahead. */
  next?: readonly string[];
  load(): Promise<{ default: Screen }>;
}

/** All that the tools work out about a game by reading its files. A page gets it from `virtual:gameflag`. */
export interface Project {
  game: GameSettings;
  /** Changes whenever code changes in a way that could alter play. */
  build: string;
  /** How many times the game has been released. An older build refuses a newer one's saves. */
  release: number;
  /** What an old save must meet, oldest first. In a built page it is absent until `fetchUpdates` is done. */
  updates: readonly Update[];
  fetchUpdates?(): Promise<unknown>;
  /** @internal In a large game's page: `flags` and each screen's `stages` are absent until this resolves. */
  whenComplete?: Promise<void>;
  /** @internal Absent if no language has one. */
  catalogs?: Catalogs;
  /** @internal Set by a tool that lists the game's texts. It hears of each one in a stage or a table. */
  textListener?: {
    /** The languages that have a .po file, whose gaps the tool reports itself. */
    translated: readonly string[];
    hear(file: string, text: Text, values: readonly string[]): void;
  };
  /** @internal In a page: some screen makes a dialogue box, so the menu has the options for reading. */
  hasDialogue?: boolean;
  /** @internal In a page of a game with voices: their paths from the voice folder. */
  fetchVoices?(): Promise<readonly string[]>;
  flags: Layout;
  /**
   * @internal Only in a game whose stages bring many flags or keys. Its saves describe the flags in `described`,
   * hold the values of those in `alwaysSaved`, and of the rest only what has changed.
   */
  abridging?: { described: readonly string[]; alwaysSaved: readonly string[] };
  /** The game's and every screen's. */
  actions: Actions;
  actionNames: ActionNames;
  /** For each screen that has them, the actions that not every screen has. */
  screenActions?: readonly (readonly string[])[];
  screens: Readonly<Record<string, ScreenEntry>>;
  /** The rows of each table in `stages/_data/`. */
  tables: Readonly<Record<string, readonly string[]>>;
}

export function stageFile(screen: string, stage: string): string {
  return `stages/${screen}/${stage}.json`;
}

export function stageListFile(screen: string): string {
  return `stages/${screen}.list.json`;
}

export function tableFile(table: string): string {
  return `stages/_data/${table}.json`;
}
