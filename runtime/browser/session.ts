// One game in one page. It drives the runner from the display's frames, and carries out what the
// screens request. The game advances only in the state `playing`.

import { PLAY_TIME } from '../array/cells.ts';
import { withOwnCells } from '../flags/fresh-array.ts';
import { type Display, Graphics } from '../drawing/graphics.ts';
import { createTypeface } from '../drawing/typeface.ts';
import type { Request } from '../runner/exits.ts';
import type { Host } from '../assets/host.ts';
import type { Project } from '../project/project.ts';
import { Runner } from '../runner/runner.ts';
import type { SaveStore } from '../runner/save-store.ts';
import type { MenuTab } from '../screen/define-screen.ts';
import type { Speakers } from './audio.ts';
import type { Autosaver } from './autosaver.ts';
import { createBrowserHost } from './browser-host.ts';
import { type Clock, createClock } from './clock.ts';
import { Controls } from './controls.ts';
import { canvasContext, element } from './dom.ts';
import { createFade, type Fade } from './fade.ts';
import { keyLabel } from './devices/keyboard.ts';
import type { Overlay } from './overlay.ts';
import { Player } from './player.ts';
import type { SongClock } from './song-clock.ts';
import type { View } from './view.ts';

export type SessionState = 'loading' | 'playing' | 'paused' | 'menu' | 'error';

/** It is here already, unless the network failed before the first frame. Then the bare message has to do. */
function fetchRecovery(): Promise<typeof import('./after-first-frame.ts') | void> {
  return import('./after-first-frame.ts').catch(() => {});
}

export class Session {
  state: SessionState = 'loading';
  /** What went wrong, for as long as the game is stopped by it. */
  failure: { error: unknown } | undefined;
  runner: Runner;
  player: Player;
  /** Set to have a game that is standing still drawn again. */
  isStale = false;
  /** The checkpoint that the game was last started or loaded from. */
  startedFrom: Int32Array | undefined;
  /** Absent until a screen loads a sound. */
  speakers: Speakers | undefined;
  /** True while a load catches up. */
  isSilent = false;
  /** These three are set once the first frame is up. */
  autosaver: Autosaver | undefined;
  beforeFrame: ((now: number) => void) | undefined;
  word: ((english: string) => string) | undefined;
  /** The dev panel has stopped time, and shows the game with nothing over it. */
  isHeld = false;
  /** The time of the latest display frame. */
  now = 0;
  /** Set by the menu or the error page, and used while that is open. */
  onMenuAction?: (action: string) => void;
  onMenuDrop?: (file: File) => void;
  readonly container: HTMLElement;
  readonly view: View;
  readonly overlay: Overlay;
  readonly store: SaveStore | undefined;
  readonly host: Host;
  readonly g: Graphics;
  readonly display: Display;
  readonly controls: Controls;

  private readonly clock: Clock = createClock();
  private readonly fade: Fade;
  private songClock: SongClock | undefined;
  /** The window lost the focus while a screen was loading. */
  private isPauseOwed = false;

  constructor(container: HTMLElement, project: Project, view: View, overlay: Overlay, store?: SaveStore) {
    this.container = container;
    this.view = view;
    this.overlay = overlay;
    this.store = store;
    this.fade = createFade(view.canvas);
    this.controls = new Controls(project.actions);
    this.host = createBrowserHost(this);
    this.runner = new Runner(project, this.host);
    this.player = new Player(project, store, (error) => this.reportUnsaved(error));
    this.display = {
      typeface: createTypeface(getComputedStyle(container).fontFamily, canvasContext),
      scale: 1,
      reducedMotion: false,
      bindingLabel: (action) => keyLabel(this.controls.bindings[action]?.[0] ?? '?'),
    };
    this.g = new Graphics(project.game.width, project.game.height, this.display);
  }

  /** One display frame. `forcedUpdates` takes the place of the clock. */
  frame(now: number, forcedUpdates?: number): void {
    const elapsed = now - this.now;
    const { view, runner } = this;
    this.now = now;
    this.beforeFrame?.(now);
    this.fade.advance(elapsed);
    if (view.isLost) this.pause();
    const isResized = view.refit();
    this.display.scale = view.scale;
    try {
      let request: Request | undefined;
      const isPlaying = this.state === 'playing' && (!this.isHeld || !!forcedUpdates);
      const isWaiting = this.songClock?.follow(now, isPlaying && !this.isHeld);
      for (
        let due = isPlaying && !isWaiting ? (forcedUpdates ?? this.clock.advance(elapsed)) : 0;
        due > 0 && !request;
        due--
      ) {
        request = runner.step(this.controls.sample());
      }
      const isDrawable =
        runner.visit && this.state !== 'loading' && !this.failure && request?.type !== 'jump';
      const isDrawn = isDrawable && (isPlaying || isResized || this.isStale);
      if (isDrawn) runner.draw(this.g, isPlaying ? this.clock.between : 1);
      if (isDrawn || isResized) view.present(this.g.list);
      if (isDrawn) this.isStale = false;
      this.overlay.announce(this.g.announcement);
      if (isPlaying) this.player.notice(runner.gameflag);
      if (isPlaying) this.autosaver?.consider(now, request?.type === 'jump' ? 'leaving' : undefined);
      if (request) void this.carryOut(request);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Leaves whatever is running, and starts from an array with the player's own flags put into it. */
  start(gameflag: Int32Array, isRetry?: boolean): Promise<void> {
    return this.load(async (): Promise<SessionState> => {
      await this.runner.enter(withOwnCells(gameflag, this.player.handOver()));
      if (!isRetry) this.startedFrom = this.runner.checkpoint;
      return 'playing';
    }, isRetry);
  }

  /** Freezes the game while `enter` runs, then goes on in the state that it returns. */
  async load(enter: () => Promise<SessionState>, isRetry: boolean = false): Promise<void> {
    this.failure = undefined;
    this.setState('loading');
    this.overlay.showProgress(0);
    try {
      this.songClock?.stop();
      this.songClock = undefined;
      const next = await enter();
      const { screen, stage, song, music } = this.runner.visit!;
      if (song) {
        const [{ createSongClock }] = await Promise.all([
          import('./song-clock.ts'),
          this.speakers!.decoded(song.sound),
        ]);
        this.songClock = createSongClock(this, song);
      }
      this.speakers?.playMusic(music);
      Object.assign(this.container.dataset, { screen, stage });
      // `main` may have set a record, and the stored ones may have changed while it was loading.
      this.player.notice(this.runner.gameflag);
      this.setState(this.isPauseOwed ? 'paused' : next);
      this.applyPlayer();
    } catch (error) {
      if (!(await (await fetchRecovery())?.reloadIfItHelps(this.runner, error, isRetry))) this.fail(error);
    }
    this.isPauseOwed = this.isSilent = false;
    this.overlay.showProgress(undefined);
    this.fade.in();
  }

  pause(): void {
    if (this.state === 'loading') this.isPauseOwed = true;
    // A page is often closed from its menu.
    if (this.state === 'menu' && document.hidden && !this.failure)
      this.autosaver?.consider(this.now, 'pausing');
    if (this.state !== 'playing') return;
    this.autosaver?.consider(this.now, 'pausing');
    this.setState('paused');
  }

  /** Goes back to the game, or to the error page if that is where the player came from. */
  carryOn(): void {
    this.setState(this.failure ? 'error' : 'playing');
  }

  async openMenu(tab?: MenuTab, dropped?: File): Promise<void> {
    this.setState('menu');
    try {
      await (await import('./menu/menu.ts')).showMenu(this, tab, dropped);
    } catch (error) {
      if (await (await fetchRecovery())?.reloadIfItHelps(this.runner, error, false)) return;
      this.notify('The menu could not be opened: {}', (error as Error).message);
      this.carryOn();
    }
  }

  /** Reads the player's record again, and passes what changed to the game as input. */
  async refreshPlayer(): Promise<void> {
    await this.player.read();
    this.applyPlayer();
  }

  applyPlayer(): void {
    const { player } = this;
    this.speakers?.refresh();
    this.display.reducedMotion =
      player.settings.reducedMotion ?? matchMedia('(prefers-reduced-motion)').matches;
    this.controls.rebind(player.settings.bindings);
    this.container.lang = player.language;
    if (this.state !== 'loading' && !this.failure) player.tell(this.runner);
    this.isStale = true;
  }

  /** One of the runtime's own phrases in the player's language, with `value` in place of its `{}`. */
  say(english: string, value?: string | number): string {
    return (this.word?.(english) ?? english).replace('{}', () => String(value ?? '{}'));
  }

  notify(english: string, value?: string): void {
    this.overlay.notify(this.say(english, value));
  }

  reportUnsaved(error: unknown): void {
    this.notify('Not saved: {}', this.say((error as Error).message));
  }

  fail(error: unknown): void {
    console.error(error);
    this.failure = { error };
    this.runner.resources.forget();
    this.speakers?.playMusic(undefined);
    this.setState('error');
  }

  private async showFailure(error: unknown): Promise<void> {
    this.overlay.cover(String(error));
    const recovery = await fetchRecovery();
    if (this.state === 'error') recovery?.showErrorPage(this, error);
  }

  private async carryOut(request: Request): Promise<void> {
    if (request.type === 'menu') return this.openMenu(request.tab);
    if (request.type === 'continue') return this.continueLatest();
    await this.load(async (): Promise<SessionState> => {
      if (request.fade) await this.fade.out();
      await this.runner.enter();
      // Play time starts again only in a new game, which the screen's own `main` may have begun.
      if (this.runner.gameflag[PLAY_TIME] === 0) this.autosaver?.beginNewGame();
      return 'playing';
    });
  }

  private async continueLatest(): Promise<void> {
    if (!this.store) return;
    this.setState('loading');
    await import('./saving.ts').then(({ loadLatest }) => loadLatest(this)).catch((error) => this.fail(error));
  }

  setState(state: SessionState): void {
    const was = this.state;
    this.container.dataset.state = this.state = state;
    if (state === 'paused' || was === 'paused') this.speakers?.setPaused(state === 'paused');
    this.controls.dropPresses();
    if (state === 'error') void this.showFailure(this.failure!.error);
    else if (state === 'paused')
      this.overlay.cover(
        element('h2', {}, this.say('Paused')),
        element('p', {}, this.say('Press a key or tap to go on.')),
      );
    else this.overlay.cover();
  }
}
