// What a free hero can do, and from which spots. It follows `controls.ts` and `world.ts`.

import type { Effect, Point, Possibility } from 'gameflag';
import type { Field } from '../context.ts';
import { ahead, DIRECTIONS } from '../grid.ts';
import type { Placed } from '../world.ts';
import { groupsOf } from './groups.ts';
import { besideOf, isAtOneOf, type Layout, type Spots, tilesOf } from './spots.ts';

type Condition = NonNullable<Possibility['if']>;

/** The tiles from which an event is talked to, and which events are asked before it. */
export function talkingTiles(
  { map, isFloor, eventsAt }: Layout,
  listener: Placed,
): { tile: Point; before: Placed[] }[] {
  const talkers = (tile: Point): Placed[] => eventsAt(tile).filter(({ event }) => event.on === 'talk');
  const isCounter = ({ x, y }: Point): boolean => !!map.propertiesAt(x, y).counter;
  const near = tilesOf(listener).flatMap((tile) => [
    tile,
    ...DIRECTIONS.flatMap((way) => [ahead(tile, way), ahead(tile, way, 2)]),
  ]);
  return near.filter(isFloor).flatMap((tile) =>
    besideOf(tile).flatMap((next, i) => {
      const across = isCounter(next) ? talkers(ahead(next, DIRECTIONS[i])) : [];
      const asked = [...talkers(next), ...across, ...talkers(tile)];
      return asked.includes(listener) ? { tile, before: asked.slice(0, asked.indexOf(listener)) } : [];
    }),
  );
}

export function walking({ stageName }: Field, layout: Layout, spots: Spots): Possibility[] {
  const { placed, eventsAt, blockersAt } = layout;
  const isDone = ({ name, event }: Placed): Condition => event.once && `once.field/${stageName}/${name}`;
  const isActive = (each: Placed): Condition => ({ all: [{ not: isDone(each) }, each.event.if ?? true] });
  const isSeen = (each: Placed): Condition => ({
    any: [isActive(each), each.event.look === 'thing' && isDone(each)],
  });
  const noneOf = (conditions: Condition[]): Condition => ({ not: { any: conditions } });
  const spotsAt = (tiles: Point[]): Set<number> => new Set(tiles.flatMap((tile) => spots.at(tile) ?? []));

  function meeting(each: Placed, verb: string, where: Condition[], first: Effect[] = []): Possibility {
    return {
      if: { all: [...where, isActive(each)] },
      text: `${verb} ${each.name} (${stageName})`,
      do: [...first, { run: each.name }],
    };
  }

  function talksTo(listener: Placed): Possibility[] {
    const byRivals = groupsOf(talkingTiles(layout, listener), ({ before }) =>
      String(before.map(({ name }) => name)),
    );
    return byRivals.map((group) =>
      meeting(listener, listener.actor && listener.event.look !== 'thing' ? 'talk to' : 'look at', [
        isAtOneOf(spotsAt(group.map(({ tile }) => tile))),
        noneOf(group[0].before.map(isActive)),
      ]),
    );
  }

  function stepsInto(tiles: Point[], spot: number): Possibility[] {
    const from = spotsAt(tiles.flatMap(besideOf));
    from.delete(spot);
    if (from.size === 0) return [];
    const [tile] = tiles;
    const isBeside = isAtOneOf(from);
    const blockers = blockersAt(tile);
    const touches = eventsAt(tile).filter(({ event }) => event.on === 'touch');
    const isClear = [isBeside, noneOf(blockers.map(isSeen))];
    const bumps = blockers.flatMap((each, i) =>
      each.event.on === 'touch'
        ? meeting(each, 'walk into', [isBeside, noneOf(blockers.slice(0, i).map(isSeen))])
        : [],
    );
    const steps = touches.map((each, i) =>
      meeting(each, 'step on', [...isClear, noneOf(touches.slice(0, i).map(isActive))], spots.putHero(tile)),
    );
    return [
      ...bumps,
      ...steps,
      { if: { all: [...isClear, noneOf(touches.map(isActive))] }, do: spots.putHero(tile) },
    ];
  }

  const patrols = placed
    .filter(({ stops, event }) => stops && (event.on === 'talk' || event.on === 'touch'))
    .map((each) => meeting(each, 'meet', [isAtOneOf(spotsAt(each.stops!.flatMap(besideOf)))]));
  const talkers = placed.filter(({ stops, event }) => !stops && event.on === 'talk');
  return [...talkers.flatMap(talksTo), ...patrols, ...spots.all.flatMap(stepsInto)];
}
