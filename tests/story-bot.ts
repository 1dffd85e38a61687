// Plays the story through real input. It finds its way over the stage's own map, and reads the screen
// in English. It remembers nothing of a scene, so a save may be loaded under it at any moment.

import type { Area, Point } from 'gameflag';
import type { TestGame } from 'gameflag/testing';
import { readFlag } from '../runtime/flags/paths.ts';
import { createTileMap } from '../runtime/index.ts';
import { holds } from '../runtime/kits/scripts/expressions/evaluate.ts';
import { ahead, covers, type Direction, DIRECTIONS, distance, findPath } from '../screens/field/grid.ts';
import { placesOf } from '../screens/field/places.ts';
import { type FieldStage, needsPlace } from '../screens/field/stage.ts';
import { fight as fightSensibly } from './battle-bot.ts';
import { PAUSE } from './pointer-play.ts';
import { steer } from './shooter-bot.ts';

export interface Habits {
  /** Takes the last answer if it reads like this, and otherwise the first. */
  lastAnswer?: string;
  /** Plays a battle to its end. */
  fight?(game: TestGame): Promise<void>;
  /** Stops playing as soon as this holds. */
  until?(): boolean;
}

export interface StoryBot {
  /** Plays whatever is going on, until the hero can walk again or the story is over. */
  settle(): Promise<void>;
  /** Walks to each of these events in turn, and talks to it or steps on it. */
  visit(...names: string[]): Promise<void>;
}

const MOST_TRIES = 3000;
/** Half of a step: long enough to start one, and too short to start the next. */
const HALF_STEP = 5;

export function heroTile({ flags }: TestGame): Point {
  return { x: flags.heroColumn as number, y: flags.heroRow as number };
}

/** The button for the bag is there only while no script runs. */
export function canWalk(game: TestGame): boolean {
  return game.screen === 'field' && game.texts().some((text) => text.endsWith('  Bag'));
}

function survey(
  game: TestGame,
  goalName: string,
): {
  isFree(tile: Point): boolean;
  goal: Area;
  isTouch: boolean;
  wayToTalk(tile: Point): Direction | undefined;
} {
  const stage = game.driver.visit!.data!.stage as FieldStage;
  const map = createTileMap(stage.map);
  const places = placesOf(map);
  const placeOf = (name: string): Area => places.get(stage.events[name].at ?? name)!;
  if (!stage.events[goalName]) throw new Error(`the bot is in "${game.stage}", which has no "${goalName}"`);
  const goal = placeOf(goalName);
  const isTouch = stage.events[goalName].on === 'touch';
  const obstacles = Object.entries(stage.events)
    .filter(([name, event]) => {
      const isDone = event.once && readFlag(game.flags, `once.field/${game.stage}/${name}`);
      const isThere =
        holds(event.if, { read: (flag) => readFlag(game.flags, flag), random: () => 0 }) &&
        (!isDone || event.look === 'thing');
      return (
        needsPlace(event) &&
        !event.patrol &&
        isThere &&
        (event.sprite || (event.on === 'touch' && name !== goalName))
      );
    })
    .map(([name]) => placeOf(name));
  const bounds = { x: 0, y: 0, width: map.columns, height: map.rows };
  return {
    goal,
    isTouch,
    isFree: (tile) =>
      covers(bounds, tile) && !map.isSolid(tile.x, tile.y) && !obstacles.some((area) => covers(area, tile)),
    wayToTalk: (tile) =>
      DIRECTIONS.find((way) => {
        const next = ahead(tile, way);
        return (
          covers(goal, next) || (covers(goal, ahead(next, way)) && map.propertiesAt(next.x, next.y).counter)
        );
      }),
  };
}

export function storyBot(game: TestGame, habits: Habits = {}): StoryBot {
  const { lastAnswer, fight = fightSensibly, until = () => false } = habits;

  async function tap(action: string, frames: number = HALF_STEP): Promise<void> {
    await game.press(action);
    await game.step(frames);
  }

  async function sail(): Promise<void> {
    while (game.screen === 'anchor') {
      game.hold(...(game.flags.life === 0 ? [] : steer(game)));
      await (game.flags.life === 0 ? tap('cancel') : game.step(6));
    }
    game.hold();
  }

  async function shop(): Promise<void> {
    while (game.screen === 'shop') await tap('cancel');
  }

  async function settle(): Promise<void> {
    for (let tries = 0; !until() && game.screen !== 'title' && !canWalk(game); tries++) {
      if (tries > MOST_TRIES) throw new Error(`the story is stuck at: ${game.texts().join(' | ')}`);
      if (game.screen === 'battle') await fight(game);
      else if (game.screen === 'anchor') await sail();
      else if (game.screen === 'shop') await shop();
      else {
        if (lastAnswer && game.texts().includes(lastAnswer)) await tap('cancel');
        await game.press('confirm');
        // As a person plays, a question takes no answer from a mashed key.
        if (!until()) await game.step(game.driver.visit?.viewport.isLive ? PAUSE : HALF_STEP);
      }
    }
  }

  async function visitOne(name: string): Promise<void> {
    const { goal, isTouch, isFree, wayToTalk } = survey(game, name);
    const { stage } = game;
    const remaining = (tile: Point): number =>
      (isTouch ? covers(goal, tile) : wayToTalk(tile)) ? 0 : 1 + distance(tile, goal);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const from = heroTile(game);
      const [step, ...rest] = findPath(from, isFree, remaining);
      if (step) await tap(step, 2 * HALF_STEP - 1);
      else if (remaining(from) > 0) throw new Error(`no way to "${name}" in "${stage}"`);
      else {
        await tap(wayToTalk(from)!, 2 * HALF_STEP - 1);
        await game.press('confirm');
        if (!canWalk(game)) return settle();
      }
      const hasArrived =
        isTouch && rest.length === 0 && game.screen === 'field' && (game.stage !== stage || !canWalk(game));
      await settle();
      if (hasArrived || until()) return;
      if (game.stage !== stage) throw new Error(`the party left "${stage}" on its way to "${name}"`);
    }
    throw new Error(`never reached "${name}" in "${stage}"`);
  }

  return {
    settle,
    async visit(...names) {
      for (const name of names) if (!until()) await visitOne(name);
    },
  };
}

/** From the title, by its menu. */
export async function beginStory(game: TestGame): Promise<void> {
  for (const action of ['down', 'confirm']) {
    await game.press(action);
    await game.step(1);
  }
}

export const TO_THE_PIER: string[] = ['to-hall', 'harbourmaster', 'chest-hall', 'to-town', 'pier-ambush'];

/** Every chest and every reward, as far as the choice. */
export const TO_THE_CHOICE: string[] = [
  TO_THE_PIER,
  ['chest-beach', 'fisher', 'chest-garden', 'to-shop', 'shopkeeper', 'to-town'],
  ['to-lighthouse', 'keeper', 'rat-a', 'chest-lighthouse', 'keeper', 'to-town'],
  ['to-inn', 'chest-inn', 'innkeeper', 'to-town', 'captain'],
  ['chest-cave-b', 'chest-cave-a', 'hermit', 'spring', 'chest-cave-c', 'to-grotto'],
  ['chest-grotto-a', 'chest-grotto-b', 'guard', 'lever', 'spring', 'to-lair', 'confront'],
].flat();
