// One stay in a screen, from `main` to its jump. Dropping the visit frees all that the screen made.

import { ENTRY_FRAME, HOST, LABEL, NO_LABEL } from '../array/cells.ts';
import { screenId } from '../array/ids.ts';
import { readFlag, writeFlag } from '../flags/paths.ts';
import type { FlagView } from '../flags/view.ts';
import { createChannels } from '../input/channels.ts';
import { createInput } from '../input/input.ts';
import type { Recording } from '../input/recording.ts';
import { type Song, type SongState, viewSong } from '../input/song.ts';
import { createViewport, HAS_SAVE, type Viewport } from '../input/viewport.ts';
import { createRandom } from '../math/random.ts';
import type { Pool } from '../objects/pool.ts';
import type { ScreenHooks } from '../screen/define-screen.ts';
import type { Catalog } from '../text/catalog.ts';
import { localize } from '../text/localize.ts';
import { unknownName } from '../faults/unknown-name.ts';
import { INTERNALS } from '../objects/internals-key.ts';
import type { Bookmark, ScriptHooks } from './bookmarks.ts';
import { createExits, type ExitRequests, type NewGame } from './exits.ts';
import type { Host, Sound } from '../assets/host.ts';
import type { LoadedScreen } from './load-screen.ts';
import type { ShownLine } from './shown-line.ts';
import type { Project } from '../project/project.ts';

export interface Visit extends LoadedScreen {
  hooks: ScreenHooks;
  viewport: Viewport;
  requests: ExitRequests;
  /** The array before `main` ran. With `recording`, it is a replay of this visit. */
  entry: Int32Array;
  recording: Recording;
  channels: Int32Array;
  frame: number;
  pools: Pool[];
  /** It changes only between updates, so a screen that sets the language plays the same on any host. */
  catalog?: Catalog | null;
  music?: Sound;
  /** In milliseconds, for the change to `music`. */
  musicFade?: number;
  song?: SongState;
  /** The id of the label of a checkpoint asked for in this frame, or 0 for one without. */
  checkpointLabel?: number;
  /** The screen keeps its flags current, so a save needs no replay. */
  hasCheckpointed: boolean;
  /** The value of `frame` when a script last barred rollback. */
  rollbackBarredAt?: number;
  /** Set in the first screen of a new game. */
  newGame?: NewGame;
  /** Present once the screen has made its scripts. */
  script?: ScriptHooks;
  /** What the dialogue box has on show. */
  shownLine?: ShownLine;
}

/** What the scripts kit finds in a screen's context, under `INTERNALS`. */
export interface ScriptAccess {
  visit: Visit;
  gameflag: Int32Array;
  bookmarks: Bookmark[];
}

/** Whether an array starts its screen at this label or, given none, at any. */
function startsAt(entry: Int32Array, label: string | undefined): boolean {
  if (label === undefined) return entry[LABEL] !== 0;
  // A jump resets the frame count, so a later count means that the screen has been running before.
  if (label === NO_LABEL) return entry[LABEL] === 0 && entry[ENTRY_FRAME] > 0;
  return entry[LABEL] === screenId(label);
}

export function startVisit(
  project: Project,
  host: Host,
  gameflag: Int32Array,
  flags: FlagView,
  loaded: LoadedScreen,
  bookmarks: Bookmark[],
  catalog?: Catalog | null,
): Visit {
  const actions = Object.keys(project.actions);
  const visit: Visit = {
    ...loaded,
    hooks: {},
    viewport: createViewport(
      gameflag,
      project.game,
      loaded.definition.upright ? project.game.upright : undefined,
    ),
    requests: createExits(project, gameflag, loaded),
    entry: gameflag.slice(),
    recording: { ticks: 0, changes: [] },
    channels: createChannels(actions.length),
    frame: gameflag[ENTRY_FRAME],
    pools: [],
    catalog,
    hasCheckpointed: false,
  };

  function soundNamed(name: string): Sound {
    const sound = loaded.sounds.get(name);
    if (!sound) throw unknownName('sound', name, loaded.sounds.keys());
    return sound;
  }

  const hooks = loaded.definition.main({
    ...visit.requests.exits,
    [INTERNALS as symbol]: { visit, gameflag, bookmarks } satisfies ScriptAccess,
    gameflag,
    flags,
    readFlag: (name) => readFlag(flags, name),
    writeFlag: (name, value) => writeFlag(flags, name, value),
    stage: loaded.data?.stage,
    screenName: loaded.screen,
    stageName: loaded.stage,
    stageError: loaded.data?.stageError ?? ((_, message) => new Error(message)),
    localize: (text, values, options) => localize(flags, text, values, options, visit.catalog),
    tables: loaded.data?.tables ?? {},
    stageLists: loaded.data?.stageLists ?? {},
    width: project.game.width,
    height: project.game.height,
    viewport: visit.viewport,
    input: createInput(visit.channels, actions),
    random: createRandom(gameflag),
    frame: () => visit.frame,
    pools: visit.pools,
    sound: (name, options) => host.playSound(soundNamed(name), options),
    music(name, options): void {
      visit.musicFade = options?.fade;
      visit.music = name === undefined ? undefined : soundNamed(name);
    },
    song(name, leadIn = 0): Song {
      if (visit.song || visit.recording.ticks > 0) throw new Error('song() can be called only once, in main');
      visit.song = { sound: soundNamed(name), leadIn: Math.round(leadIn), elapsed: 0 };
      return viewSong(visit.song, visit.channels, actions);
    },
    checkpoint(label): void {
      visit.checkpointLabel = label === undefined ? 0 : screenId(label);
    },
    resumedAt: (label) => startsAt(visit.entry, label),
    hasSave: () => (gameflag[HOST] & HAS_SAVE) !== 0,
  });
  visit.hooks = hooks ?? {};
  return visit;
}
