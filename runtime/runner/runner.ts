// The life of a screen: `enter`, then `step` sixty times a second until it asks to jump, and again.
// The runner has no clock and no devices, so it runs the same in Node and in a browser. The driver calls it.

import { CELL_COUNT, ENTRY_FRAME, LABEL, PLAY_TIME, SCREEN, STAGE } from '../array/cells.ts';
import type { Graphics } from '../drawing/graphics.ts';
import { type FlagView, viewFlags } from '../flags/view.ts';
import { CELL_WRITES } from '../input/channels.ts';
import { recordTick } from '../input/recording.ts';
import { advanceSong } from '../input/song.ts';
import type { Catalog } from '../text/catalog.ts';
import { LANGUAGE_FLAG } from '../text/localize.ts';
import type { Bookmark } from './bookmarks.ts';
import type { NewGame, Request } from './exits.ts';
import type { Host } from '../assets/host.ts';
import { loadScreen } from './load-screen.ts';
import { INTERNALS } from '../objects/internals-key.ts';
import { aimAt, placeOfIds } from '../project/places.ts';
import type { Project } from '../project/project.ts';
import { createResources, type Resources } from '../assets/resources.ts';
import { startVisit, type Visit } from './visit.ts';

/** Screens in a row that may pass the player on from `main` before it counts as a loop. */
const MOST_PASSES = 50;

/** What the rest of the engine may read of a running game. */
export interface GameState {
  readonly project: Project;
  readonly gameflag: Int32Array;
  readonly flags: FlagView;
  /** The last array that a screen can safely start from. It is replaced, never changed. */
  readonly checkpoint: Int32Array;
  /** Of the running script and its callers. `bookmarksOf` picks the ones that go with an array. */
  readonly bookmarks: readonly Bookmark[];
  /** Absent while a screen is being entered. */
  readonly visit: Visit | undefined;
}

export class Runner implements GameState {
  readonly project: Project;
  readonly gameflag: Int32Array = new Int32Array(CELL_COUNT);
  readonly flags: FlagView;
  readonly resources: Resources;
  checkpoint: Int32Array = this.gameflag.slice();
  bookmarks: Bookmark[] = [];
  visit: Visit | undefined;

  readonly #host: Host;
  /** Asked for in `main`, and handed to the host with the first step. */
  #early: Request | undefined;
  /** A new game that has been asked for, until its first screen has started. */
  #newGame: NewGame | undefined;

  constructor(project: Project, host: Host, resources: Resources = createResources(host)) {
    this.project = project;
    this.#host = host;
    this.flags = viewFlags(this.gameflag, project.flags);
    this.resources = resources;
  }

  /** Null while it has yet to be downloaded. No update may be played then, since texts steer timing. */
  get catalog(): Catalog | null | undefined {
    return this.project.catalogs?.of(this.flags[LANGUAGE_FLAG]);
  }

  async fetchCatalog(language: unknown = this.flags[LANGUAGE_FLAG]): Promise<void> {
    await this.project.catalogs?.fetch(language, this.#host);
  }

  /** Starts the screen that the array points at. */
  async enter(from: Int32Array = this.gameflag): Promise<Visit> {
    const { project, resources, gameflag } = this;
    const host = this.#host;
    gameflag.set(from);
    this.visit = undefined;
    for (let passes = 0; ; passes++) {
      this.checkpoint = gameflag.slice();
      const place = placeOfIds(project, gameflag[SCREEN], gameflag[STAGE]);
      if (passes === MOST_PASSES)
        throw new Error(`screen "${place.screen}" is part of an endless loop of jumps in main`);
      aimAt(gameflag, place);
      const [loaded] = await Promise.all([loadScreen(project, host, resources, place), this.fetchCatalog()]);
      const visit = startVisit(project, host, gameflag, this.flags, loaded, this.bookmarks, this.catalog);
      this.#early = this.#takeRequest(visit);
      if (this.#early?.type === 'jump') continue;
      visit.newGame = this.#newGame;
      this.#newGame = undefined;
      this.checkpoint = visit.entry;
      this.#endFrame(visit);
      resources.sweep();
      return (this.visit = visit);
    }
  }

  /** One update. After a `jump` request, call `enter` before stepping again. */
  step(input: Int32Array): Request | undefined {
    const visit = this.visit!;
    visit.catalog = this.catalog;
    recordTick(visit.recording, visit.channels, input);
    for (let i = 0; i < visit.pools.length; i++) visit.pools[i][INTERNALS].beginFrame();
    if (visit.song) advanceSong(visit.song, input);
    visit.hooks.update?.();
    visit.frame++;
    this.gameflag[PLAY_TIME]++;
    const request = this.#takeRequest(visit) ?? this.#early;
    this.#early = undefined;
    if (request?.type !== 'jump') this.#endFrame(visit);
    return request;
  }

  /** Changes a cell from outside the game. That is input like any other, so it is recorded. */
  write(cell: number, value: number): void {
    if (this.gameflag[cell] === value) return;
    this.gameflag[cell] = value;
    const recording = this.visit?.recording;
    recording?.changes.push(recording.ticks, CELL_WRITES + cell, value);
  }

  draw(g: Graphics, between: number): void {
    const visit = this.visit!;
    g.language = this.flags[LANGUAGE_FLAG];
    g.catalog = visit.catalog = this.catalog;
    g.resize(visit.viewport);
    g.begin(visit.sprites, visit.frame, between, this.project.game.background);
    visit.hooks.draw?.(g);
  }

  #takeRequest(visit: Visit): Request | undefined {
    const request = visit.requests.take(visit.frame);
    if (request?.type === 'jump') this.#newGame = request.newGame ?? this.#newGame;
    return request;
  }

  #endFrame(visit: Visit): void {
    this.#host.playMusic(visit.music, visit.musicFade);
    let taken: Int32Array | undefined;
    if (visit.checkpointLabel !== undefined) {
      this.gameflag[ENTRY_FRAME] = visit.frame;
      this.gameflag[LABEL] = visit.checkpointLabel;
      taken = this.gameflag.slice();
      aimAt(taken, visit);
      visit.checkpointLabel = undefined;
    }
    taken = visit.script?.endFrame(taken ?? this.checkpoint) ?? taken;
    if (!taken) return;
    this.checkpoint = taken;
    visit.hasCheckpointed = true;
  }
}
