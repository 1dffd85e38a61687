// What a host needs from storage. `gameflag/saves` provides it; the runtime knows only these shapes.

import type { Scalar } from '../flags/declare.ts';
import type { Project } from '../project/project.ts';
import type { DescribedCheckpoint } from './described-array.ts';
import type { Branch, Playthrough } from './playthrough.ts';
import type { GameState } from './runner.ts';
import type { Snapshot } from './snapshot.ts';

/** The player's choices that are not flags. */
export interface Settings {
  musicVolume?: number;
  soundVolume?: number;
  voiceVolume?: number;
  /** Keys of `TEXT_SPEEDS`, `TEXT_SIZES` and `AUTO_WAITS`. Any other name counts as `normal`. */
  textSpeed?: string;
  textSize?: string;
  autoSpeed?: string;
  skipsUnread?: boolean;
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
  playthrough?: Playthrough;
  /** The id of the branch that made the save. */
  branch?: string;
}

/**
 * `damaged` is the only kind for which an older copy is a better answer. The others are whole saves
 * that this build cannot use.
 */
export type Refusal = Error & { kind: 'damaged' | 'foreign' | 'newer' | 'stranded' };

export interface SlotView {
  id: string;
  /** A slot that the player saves to, or one of a playthrough's two autosaves. */
  kind: 'numbered' | 'latest' | 'furthest';
  /** Pass it back to `save` or `remove`, which then act only if the slot is still as it was seen. */
  stored: unknown;
  /** Absent for an empty slot, and for one that cannot be read. */
  summary?: Summary;
  /** For an autosave that has been deleted: what Undo would bring back. */
  deleted?: Summary;
  /** Why the stored save cannot be loaded. If `canLoad` all the same, its previous version will be. */
  problem?: Refusal;
  canLoad: boolean;
  canUndo: boolean;
  /** Another tab has saved here since this one last did, or loaded it. */
  changedElsewhere: boolean;
}

export interface Autosaved {
  /** Pass it to the next `autosave`. */
  branch: Branch;
  /** Another tab is playing this playthrough, so this branch has become a playthrough of its own. */
  isTakenOver: boolean;
  /** The playthrough whose autosave was deleted to make room. */
  removed?: Summary;
}

/** What the player would lose by taking a file's values over their own. */
export interface Dispute {
  /** How many `keep` flags, such as high scores. */
  records: number;
  /** Names of `Settings`, and `language`. */
  options: string[];
}

export interface PendingImport {
  dispute?: Dispute;
  /** Resolves to the ids of the slots that it filled. */
  apply(replaceOwn: boolean): Promise<string[]>;
}

/** Every change is one transaction, and its promise resolves only once that is on disk. */
export interface Slots {
  list(): Promise<SlotView[]>;
  save(slot: SlotView, branch: Branch, snapshot: Snapshot, summary: Summary): Promise<void>;
  autosave(branch: Branch, snapshot: Snapshot, summary: Summary): Promise<Autosaved>;
  /** For a page that may be closing. The write is begun before this returns, and nothing reports how it went. */
  autosaveOnExit(branch: Branch, snapshot: Snapshot, summary: Summary): void;
  load(id: string): Promise<Snapshot>;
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
  /** Absent unless an import has replaced some of the player's own values. */
  lastImport(): Promise<{ isUndone: boolean } | undefined>;
  /** Swaps those values back. Doing it again takes the file's once more. */
  undoImport(): Promise<void>;
  /** The lines that the player has read in any tab, as `encodeKeys` writes them. */
  readLines(): Promise<string>;
  addReadLines(added: string): Promise<void>;
  /** Reads an array that another build of the game described. */
  translate(described: DescribedCheckpoint): Snapshot;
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
