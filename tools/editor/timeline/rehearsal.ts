// Puts the running game at any moment of its timeline. Up to that moment it is played with no input, as a
// rehearsal: nothing collides, the timeline neither hurries nor ends, and a step that waits for the player ends after a
// fixed time, taking what was spawned with it. From that moment on, it is the real game.

import { signal } from '@preact/signals';
import type { Tape } from '../../../runtime/driver/catch-up.ts';
import { type FactoryView, factoryViews } from '../../../runtime/kits/objects/factory.ts';
import type { OwnStep } from '../../../runtime/kits/patterns/follow.ts';
import type { Pattern } from '../../../runtime/kits/patterns/steps.ts';
import type { Point } from '../../../runtime/math/numbers.ts';
import type { Pool } from '../../../runtime/objects/pool.ts';
import type { ScreenContext, ScreenHooks } from '../../../runtime/screen/define-screen.ts';
import { memo } from '../../../runtime/caching/memo.ts';
import { onScreenStart } from '../../dev/screen-starts.ts';
import { idleFrom } from '../../dev/tapes.ts';
import { valueAt } from '../shared/schema.ts';
import type { Editor } from '../state/editor.ts';
import type { Playground } from '../state/playground.ts';
import { PLAYER_WAIT, stepSchemasOf } from './schedule.ts';

/** How long a screen may take to start its timeline by itself: ten seconds. */
const LONGEST_LEAD_IN = 600;
/** A rehearsal's tape goes on this far past its moment, so that scrubbing forward need not start again. */
const SPARE_TAPE = 3600;

/** One visit to a screen that has a factory. */
interface Run {
  view: FactoryView;
  ticks: number;
  /** Present once the screen has started the timeline. `before` has the handles of what was there by then. */
  began?: { tick: number; origin: Point; before: Map<Pool, Set<number>> };
  /** The factory's count of frames when the timeline was at 0. A wait for the player moves it. */
  zero: number;
}

function liveObjects(pool: Pool): number[] {
  const all: number[] = [];
  pool.each((i) => all.push(i));
  return all;
}

function withoutCollisions(pools: readonly Pool[], update: () => void): void {
  const radii = pools.map((pool) => {
    const kept: [handle: number, radius: number][] = [];
    for (let i = 0; i < pool.end; i++) if (pool.radius[i] > 0) kept.push([pool.handle(i), pool.radius[i]]);
    pool.radius.fill(0, 0, pool.end);
    return kept;
  });
  update();
  pools.forEach((pool, at): void => {
    for (const [handle, radius] of radii[at])
      if (pool.find(handle) >= 0) pool.radius[pool.find(handle)] ||= radius;
  });
}

export class Rehearsal {
  readonly #playground: Playground;
  readonly #editor: Editor;
  /** Changes when the running screen's kinds and patterns do. */
  readonly contents = signal('');
  #run: Run | undefined;
  /** A visit's first updates, up to this many, are rehearsed. */
  #until = 0;
  #tape: Tape | undefined;
  /** Set until the game has got there. */
  readonly #wanted = signal<number>();
  /** Noted only when the game has arrived, since an edit plays it again from the start. */
  readonly #reached = signal(0);
  #seeking: Promise<unknown> = Promise.resolve();

  constructor(playground: Playground, editor: Editor) {
    this.#playground = playground;
    this.#editor = editor;
    const { driver, controls, status } = playground.game.page;
    onScreenStart((context, hooks) => this.#watch(context, hooks));
    const noteTime = (): unknown =>
      (this.#reached.value = this.#run?.began ? Math.max(0, this.#run.view.frames - this.#run.zero) : 0);
    driver.on('entry', noteTime);
    driver.on('frame', noteTime);
    playground.on('start', () => (this.#until = 0));
    driver.on('departure', ({ cause }) => cause === 'seek' || (this.#until = 0));
    controls.on('press', () => status.isHeld || (this.#until = Math.min(this.#until, this.#run?.ticks ?? 0)));
  }

  /** The factory of the running screen, if it has one. */
  get view(): FactoryView | undefined {
    return this.#run?.view;
  }

  /** Where the timeline is played from. Undefined until the screen has started it. */
  get origin(): Point | undefined {
    return this.#run?.began?.origin;
  }

  /** How far the timeline has got, or is on its way to, in frames. */
  get time(): number {
    return this.#wanted.value ?? this.#reached.value;
  }

  /** Goes past any title card, to where the timeline begins. That also tells where it is played from. */
  begin(): void {
    if (!this.#run?.began && this.#wanted.peek() === undefined) void this.goTo(0);
  }

  /** While the playhead is dragged, only its latest position is worth going to. */
  goTo(time: number): Promise<unknown> {
    this.#wanted.value = time;
    const seek = async (): Promise<void> => {
      if (this.#wanted.peek() !== time) return;
      await this.#playground.doAt(this.#editor.current.peek()!.place!, () => this.#rehearse(time));
      if (this.#wanted.peek() === time) this.#wanted.value = undefined;
    };
    return (this.#seeking = this.#seeking.then(seek));
  }

  async #rehearse(wanted: number): Promise<void> {
    const { time, page } = this.#playground.game;
    time.setHeld(true);
    if (!this.#run?.began) {
      this.#until = time.length + LONGEST_LEAD_IN;
      await time.seek(this.#until);
    }
    const began = this.#run?.began;
    if (!began)
      return page.driver.failure
        ? undefined
        : this.#editor.complain(
            'The screen has not started this timeline. Play until it does, and scrub from there.',
          );
    const tick = began.tick + 1 + wanted;
    const canGoOn = time.tape === this.#tape && time.tick <= this.#until && tick <= time.length;
    if (canGoOn && time.tick === tick) return;
    if (!canGoOn) this.#tape = idleFrom(time.tape, began.tick, tick + SPARE_TAPE);
    this.#until = tick;
    await time.play(this.#tape!, tick);
  }

  #watch(context: ScreenContext, hooks: ScreenHooks): ScreenHooks {
    const view = context.pools.map((pool) => factoryViews.get(pool)).find(Boolean);
    const run: Run | undefined = (this.#run = view && { view, ticks: 0, zero: 0 });
    const { build } = this.#playground.game.page.driver.project;
    if (view) this.contents.value = JSON.stringify([build, view.options.kinds, view.options.patterns]);
    const open = this.#editor.current.peek();
    const timeline = open?.viewed.find(({ schema }) => schema.view === 'timeline');
    if (!run || !timeline || open!.place?.screen !== context.screenName) return hooks;
    const pools = Object.values(run.view.options.pools);
    const steps = (valueAt(context.stage, timeline.path) ?? []) as Pattern;
    const ownSteps = run.view.options.steps as Record<string, OwnStep>;
    for (const [name, { waits }] of stepSchemasOf(open!.schema!, timeline.schema))
      if (waits) ownSteps[name] = this.#timed(run, ownSteps[name], steps.at(-1));

    function noteBeginning({ view: { origins, frames }, ticks }: Run): void {
      const origin = origins.get(steps);
      if (!origin || run!.began) return;
      const before = new Map(
        pools.map((pool) => [pool, new Set(liveObjects(pool).map((i) => pool.handle(i)))]),
      );
      Object.assign(run!, { began: { tick: ticks, origin, before }, zero: frames + 1 });
    }
    noteBeginning(run);
    const update = (): void => hooks.update?.();
    return {
      draw: (g) => hooks.draw?.(g),
      update: (): void => {
        run.view.isRehearsing = run.ticks < this.#until && !!run.began;
        if (run.view.isRehearsing) withoutCollisions(pools, update);
        else update();
        run.ticks++;
        noteBeginning(run);
      },
    };
  }

  /** Wraps a step that waits for the player, so that the playhead gives it the length that it is drawn with. */
  #timed(run: Run, real: OwnStep, lastStep: unknown): OwnStep {
    let startedAt = 0;
    return (step, frame, pool, i): 'wait' | void => {
      const { view, began, ticks } = run;
      if (pool !== view.timelines || !began) return real(step, frame, pool, i);
      const isRehearsed = ticks < this.#until;
      // Nothing comes after the last, so a boss stays for as long as the author wants to watch it.
      if (step === lastStep) return isRehearsed ? 'wait' : real(step, frame, pool, i);
      if (frame === 0) startedAt = view.frames - run.zero;
      const isWaiting = isRehearsed ? frame < PLAYER_WAIT : real(step, frame, pool, i) === 'wait';
      run.zero = view.frames - startedAt - (isWaiting ? Math.min(frame, PLAYER_WAIT - 1) : PLAYER_WAIT);
      if (isWaiting) return 'wait';
      for (const [each, handles] of isRehearsed ? began.before : [])
        for (const object of liveObjects(each)) if (!handles.has(each.handle(object))) each.remove(object);
    };
  }
}

const rehearsals = new WeakMap<Playground, Rehearsal>();

/** The first call has to come before the game starts a screen. */
export function rehearsalOf(playground: Playground, editor: Editor): Rehearsal {
  return memo(rehearsals, playground, () => new Rehearsal(playground, editor));
}
