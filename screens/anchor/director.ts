// Builds the stage's objects and plays its timeline, with the steps that only this game has.

import { createFactory, type Text } from 'gameflag';
import { type Kind, kinds } from './stage.ts';
import { NORMAL, type Objects, SEA, type World } from './world.ts';

/** Where a timeline's x of 0 is: far enough out that nothing pops into view. */
const ORIGIN_X = SEA.width + 30;
const LESSON_DISTANCE = 90;
const LESSON_CHAIN = 4;
/** While the sea is empty the timeline runs this much faster, so a quick player is not kept waiting. */
const LULL_SPEED_UP = 5;
/** The same however long the words are, so that the language cannot change a run. */
const HINT_READING_FRAMES = 150;
export const WARNING_FRAMES = 150;

export interface Director {
  readonly objects: Objects;
  readonly hint: Text;
  /** In place of `hint` on a touch screen, if there is one. */
  readonly touchHint: Text | undefined;
  readonly warning: Text;
  /** Frames for which the warning still shows. */
  readonly warningTime: number;
  start(): void;
  update(): void;
  /** The timeline has run out, and so have the enemies. */
  isFinished(): boolean;
}

export function createDirector(world: World, sharedKinds: Record<string, Kind>): Director {
  const { stage, ship, anchor, enemies, shots, items, links, flags } = world;
  let timeline = -1;
  let supplying = -1;
  let hintTime = 0;

  function countAfloat(heavy: number): number {
    let count = 0;
    for (let i = 0; i < enemies.end; i++) {
      if (enemies.alive[i] && enemies.state[i] === NORMAL && enemies.heavy[i] === heavy) count++;
    }
    return count;
  }

  const goals = {
    moved: (): boolean => world.steered > LESSON_DISTANCE,
    caught: (): boolean => flags.catches > 0,
    hurled: (): boolean => flags.throws > 0,
    chained: (): boolean => flags.bestChain >= LESSON_CHAIN,
    calm: (): boolean => countAfloat(0) + countAfloat(1) === 0,
    beaten: (): boolean => countAfloat(1) === 0,
  };

  const isLull = (): boolean => hintTime === 0 && director.warningTime === 0 && goals.calm();

  const objects = createFactory(kinds, {
    pools: { ship, anchor, enemies, shots, items, links },
    kinds: { ...sharedKinds, ...stage.kinds },
    patterns: stage.patterns,
    target: world.target,
    random: world.random,
    sound: (name) => world.sound(name, { volume: 0.6 }),
    steps: {
      hint(step): void {
        director.hint = step.hint;
        director.touchHint = step.touch;
        hintTime = step.hint ? HINT_READING_FRAMES : 0;
      },
      until({ until, supply, safe }): 'wait' | void {
        const isMet = goals[until]();
        world.isSafe = safe && !isMet;
        if (isMet) return;
        if (supply && countAfloat(0) === 0 && !objects.isPlaying(supplying)) {
          supplying = objects.play(supply, ORIGIN_X);
        }
        return 'wait';
      },
      warning(step): void {
        director.warning = step.warning;
        director.warningTime = WARNING_FRAMES;
        world.sound('warning');
      },
      wind(step): void {
        [world.wind.x, world.wind.y] = step.wind;
      },
      shake: (step): void => world.camera.shake(step.shake),
    },
  });

  const director = {
    objects,
    hint: '' as Text,
    touchHint: undefined as Text | undefined,
    warning: '' as Text,
    warningTime: 0,
    start(): void {
      timeline = objects.play(stage.timeline, ORIGIN_X);
    },
    update(): void {
      director.warningTime = Math.max(0, director.warningTime - 1);
      hintTime = Math.max(0, hintTime - 1);
      objects.update();
      for (let extra = 1; extra < LULL_SPEED_UP && isLull(); extra++) objects.hurry();
    },
    isFinished: (): boolean => !objects.isPlaying(timeline) && goals.calm(),
  };
  return director;
}
