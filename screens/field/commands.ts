// What the field's own script commands do. The hero needs no `restore`: the flags remember the hero.

import { type Point, type ScriptCommands, type Steps, wait } from 'gameflag';
import type * as z from 'zod';
import { type Actor, endOf, isStill, put } from './actor.ts';
import type { ClosingCard } from './closing-card.ts';
import { type Direction, DIRECTIONS, distance, findPath, toward } from './grid.ts';
import { type commandSchemas, EMOTES, HERO } from './grammar.ts';
import type { Notices } from './notices.ts';
import { createPartyCommands } from './party-commands.ts';
import { advanceQuest } from './quest-progress.ts';
import { faint, transfer } from './travel.ts';
import type { Field } from './context.ts';
import type { World } from './world.ts';

type Schemas = typeof commandSchemas;

const EMOTE_FRAMES = 40;

export function createCommands(
  field: Field,
  world: World,
  card: ClosingCard,
  notices: Notices,
): ScriptCommands<Schemas> {
  const { hero } = world.party;
  const find = (name: string): Actor | undefined =>
    name === HERO ? hero : world.placed.find((each) => each.name === name)?.actor;
  // `checkStage` has vouched for every name.
  const actorNamed = (name: string): Actor => find(name)!;
  const tileNamed = (name: string): Point => find(name)?.tile ?? world.places.get(name)!;

  function routeFor({ move, to, by }: z.output<Schemas['move']>): Direction[] {
    const actor = actorNamed(move);
    const from = tileNamed(to ?? move);
    const goal = { x: from.x + by[0], y: from.y + by[1] };
    const others = [hero, ...world.placed.filter(world.isVisible).map((each) => each.actor!)];
    // Where the others are bound, not where they are: then the way is the same when restored at once.
    const taken = others.filter((other) => other !== actor).map(endOf);
    const isOpen = (tile: Point): boolean =>
      world.isFloor(tile) && taken.every((each) => distance(each, tile) > 0);
    return findPath(actor.tile, isOpen, (tile) => distance(tile, goal));
  }

  function turn({ face, to }: z.output<Schemas['face']>): void {
    const actor = actorNamed(face);
    actor.facing = DIRECTIONS.find((each) => each === to) ?? toward(actor.tile, tileNamed(to));
    field.flags.heroFacing = hero.facing;
  }

  const hide = (step: { hide: string }): void => void (actorNamed(step.hide).isShown = false);
  const show = (step: { show: string }): void => void (actorNamed(step.show).isShown = true);

  return {
    move: {
      *run(step): Steps {
        const actor = actorNamed(step.move);
        yield* wait(() => isStill(actor));
        actor.route = routeFor(step);
        if (actor === hero) world.party.writeFlags();
        if (!step.together) yield* wait(() => isStill(actor));
      },
      restore(step): void {
        if (step.move === HERO) return;
        const actor = actorNamed(step.move);
        actor.route = routeFor(step);
        actor.facing = actor.route.at(-1) ?? actor.facing;
        put(actor, endOf(actor));
      },
      cosmetic: true,
    },
    face: {
      run: turn,
      restore: (step): void => (step.face === HERO ? undefined : turn(step)),
      cosmetic: true,
    },
    hide: { run: hide, restore: hide, cosmetic: true },
    show: { run: show, restore: show, cosmetic: true },
    emote: {
      *run({ emote, over }): Steps {
        const actor = actorNamed(over);
        for (let age = 0; age < EMOTE_FRAMES; age++) {
          actor.emote = { picture: EMOTES.indexOf(emote), age };
          yield;
        }
        actor.emote = undefined;
      },
      cosmetic: true,
    },
    shake: { run: ({ shake }): void => world.camera.shake(shake), cosmetic: true },
    transfer: {
      run(step): 'finish' {
        field.flags.heroFacing = step.facing ?? hero.facing;
        transfer(field, step.transfer, step.at);
        return 'finish';
      },
    },
    notice: { run: ({ notice }): void => notices.post(notice), cosmetic: true },
    quest: { run: ({ quest, step }): void => advanceQuest(field, quest, step) },
    ...createPartyCommands(field, notices),
    faint: {
      run(): 'stop' {
        faint(field);
        return 'stop';
      },
    },
    ending: {
      *run(step): Steps<'finish'> {
        yield* card.show(step);
        return 'finish';
      },
    },
  };
}
