// What a host needs from storage. `gameflag/saves` provides it; the runtime knows only these shapes.

import type { Scalar } from '../flags/declare.ts';
import type { Project } from '../project/project.ts';
import type { DescribedArray } from './described-array.ts';
import type { GameState } from './runner.ts';
import type { Snapshot } from './snapshot.ts';

/** The player's choices that no screen can see. */
export interface Settings {
  musicVolume?: number;
  soundVolume?: number;
  /** Null or absent follows the system. */
  reducedMotion?: boolean | null;
  /** For the actions that the player has remapped. */
  bindings?: Record<string, readonly string[]>;
}

/** What belongs to the player and not to a slot. */
export interface PlayerRecord {
  /** `keep` flags by path, as in `'best.reef'`. */
  flags: Record<string, Scalar>;
  settings: Settings;
}

/** What a slot shows. */
export interface Summary {
  place: string;
  /** In updates. */
  playTime: number;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** A `data:` address. */
  thumbnail?: string;
}

/**
 * `damaged` is the only kind for which an older copy is a better answer. The others are whole saves
 * that this build cannot use.
 */
export type Refusal = Error & { kind: 'damaged' | 'foreign' | 'newer' | 'stranded' };

export interface SlotView {
  id: string;
  isAutosave: boolean;
  /** Pass it back to `save` or `remove`, which then act only if the slot is still as it was seen. */
  stored: unknown;
  /** Absent for an empty slot, and for one that cannot be read. */
  summary?: Summary;
  /** Why the stored save cannot be loaded. If `canLoad` all the same, its previous version will be. */
  problem?: Refusal;
  canLoad: boolean;
  canUndo: boolean;
  /** Another tab has saved here since this one last did, or loaded it. */
  changedElsewhere: boolean;
}

export interface Loaded {
  snapshot: Snapshot;
  /** The save was damaged, so this is the version before it. */
  isPrevious: boolean;
}

export interface PendingImport {
  /** The file has `keep` flags that differ from the ones stored here. */
  isDisputed: boolean;
  /** Resolves to the ids of the slots that it filled. */
  apply(replaceOwn: boolean): Promise<string[]>;
}

/** Every change is one transaction, and its promise resolves only once that is on disk. */
export interface Slots {
  list(): Promise<SlotView[]>;
  save(slot: SlotView, snapshot: Snapshot, summary: Summary): Promise<void>;
  /** Resolves to true if another tab had taken this game's autosave, so that it moved to another. */
  autosave(snapshot: Snapshot, summary: Summary): Promise<boolean>;
  /** A new game has begun: its autosaves must not replace the last one's. */
  leaveAutosave(): void;
  load(id: string): Promise<Loaded>;
  remove(slot: SlotView): Promise<void>;
  /** Swaps a slot with its previous version. */
  undo(slot: SlotView): Promise<void>;
  /** The text of a save file. */
  exportSlot(slot: SlotView): string;
  /** The text of a file with every slot, and the player's record. */
  exportAll(): Promise<string>;
  /** The text of a file that plays the running screen again. */
  replayFile(game: GameState): string;
  /** Checks a file, and changes nothing yet. */
  prepareImport(file: string, bytes: Uint8Array): Promise<PendingImport>;
  /** Reads an array that another build of the game described. */
  translate(described: DescribedArray): Int32Array;
}

export interface SaveStore {
  /** `isLasting` is false where the browser denies storage, and saves live only as long as the page. */
  readPlayer(): Promise<PlayerRecord & { hasSave: boolean; isLasting: boolean }>;
  /** Merges these values into the stored record, leaving the rest as another tab may have set them. */
  updatePlayer(changes: Partial<PlayerRecord>): Promise<void>;
  /** Fetches the code for slots, which a game does not need before its first frame. */
  slots(): Promise<Slots>;
  /** The game has been edited under the dev server, and is now this project. */
  swap(project: Project): void;
  /** Lets go of the database. Any later use opens it again. */
  close(): void;
}
