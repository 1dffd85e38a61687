// The hero, and the companions who walk behind. The flags say where the hero last stood or, while a script
// walks the hero, where that walk will end: a save on the next line must not stop it halfway.

import { noSuch, type Point, type TileMap } from 'gameflag';
import { type Actor, advance, createActor, endOf, startStep } from './actor.ts';
import type { Field } from './context.ts';
import { TRAIL_LENGTH } from './flags.ts';
import { ahead, type Direction, distance, toward } from './grid.ts';
import { isFloorOf, landingOf, type Places } from './places.ts';

export interface Party {
  hero: Actor;
  companions: Actor[];
  /** The actor of a key of `people`, if that person walks in the party. */
  actorOf(key: string): Actor | undefined;
  /** Has a companion who shares a tile step out to where they can be seen. */
  stepOut(key: string, isFree: (tile: Point) => boolean): void;
  /** Has those who stepped out go back in line. */
  fallIn(): void;
  writeFlags(): void;
  /** Plays one frame, and says whether the hero ended a step in it. */
  update(): boolean;
}

/** Beside the leader is best: above or below, one would cover part of the other. */
const WAYS_OUT = ['left', 'right', 'up', 'down'] as const;

function startingTile(field: Field, map: TileMap, places: Places): Point {
  const { flags, stage } = field;
  const saved = { x: flags.heroColumn, y: flags.heroRow };
  // The map may have been edited since the save, and have a wall there now.
  if (field.resumedAt() && isFloorOf(map, saved)) return saved;
  const place = places.get(flags.arrival || stage.start);
  if (!place)
    throw field.stageError(['map'], `a transfer found ${noSuch('place', flags.arrival, places.names)}`);
  flags.arrival = '';
  flags.lastStep = 'none';
  return landingOf(map, place);
}

function savedTrail({ flags }: Field): Direction[] {
  const steps = [flags.lastStep, ...flags.earlierSteps, 'none'];
  return steps.slice(0, steps.indexOf('none')) as Direction[];
}

export function createParty(field: Field, map: TileMap, places: Places): Party {
  const { flags, tables } = field;
  const walkers = Object.keys(tables.people).filter((key) => tables.people[key].sprite);
  const present = (): string[] => walkers.filter((key) => flags.inParty[key]);
  let keys = present();
  if (keys.length === 0)
    throw field.stageError([], 'nobody in the party has a "sprite" in stages/_data/people.json');
  const spriteOf = (key: string): string => tables.people[key].sprite!;
  const hero = createActor(spriteOf(keys[0]), 'person', startingTile(field, map, places), flags.heroFacing);
  /** The hero's latest steps, newest first. */
  let trail = savedTrail(field);
  /** For each who has stepped out, the tile that they left. */
  const tilesInLine = new Map<Actor, Point>();

  function lineUp(): void {
    hero.sprite = spriteOf(keys[0]);
    tilesInLine.clear();
    let { tile } = hero;
    party.companions = keys.slice(1).map((key, i): Actor => {
      const behind = i < trail.length ? ahead(tile, trail[i], -1) : tile;
      if (isFloorOf(map, behind)) tile = behind;
      return createActor(spriteOf(key), 'person', tile, trail[i + 1] ?? trail[i] ?? hero.facing);
    });
  }

  function writeFlags(): void {
    const { x, y } = endOf(hero);
    const [last = 'none', ...earlier] = [...hero.route.toReversed(), ...trail].slice(0, TRAIL_LENGTH);
    Object.assign(flags, { heroColumn: x, heroRow: y, lastStep: last, earlierSteps: earlier });
  }

  /** Each steps into the tile that the one ahead is leaving. */
  function follow(): void {
    party.fallIn();
    trail = [hero.facing, ...trail].slice(0, TRAIL_LENGTH);
    let vacated = ahead(hero.tile, hero.facing, -1);
    for (const companion of party.companions) {
      const { tile } = companion;
      if (distance(tile, vacated) > 0) startStep(companion, toward(tile, vacated), hero.pace);
      vacated = tile;
    }
  }

  const party: Party = {
    hero,
    companions: [],
    writeFlags,
    actorOf: (key): Actor | undefined => [hero, ...party.companions][keys.indexOf(key)],
    stepOut(key, isFree): void {
      const speaker = party.actorOf(key);
      if (!speaker || speaker === hero || tilesInLine.has(speaker)) return;
      const others = [hero, ...party.companions].filter((other) => other !== speaker);
      const isTaken = (tile: Point): boolean => others.some((other) => distance(other.tile, tile) === 0);
      if (!isTaken(speaker.tile)) return;
      const way = WAYS_OUT.find(
        (each) => isFree(ahead(speaker.tile, each)) && !isTaken(ahead(speaker.tile, each)),
      );
      if (!way) return;
      tilesInLine.set(speaker, speaker.tile);
      startStep(speaker, way);
    },
    fallIn(): void {
      for (const [actor, tile] of tilesInLine) startStep(actor, toward(actor.tile, tile));
      tilesInLine.clear();
    },
    update(): boolean {
      const now = present();
      // With nobody left, the last leader walks on.
      if (now.length > 0 && now.join() !== keys.join()) {
        keys = now;
        lineUp();
      }
      const hasArrived = advance(hero);
      if (hero.stepLeft === hero.pace - 1) follow();
      for (const companion of party.companions)
        if (advance(companion) && tilesInLine.has(companion)) companion.facing = hero.facing;
      flags.heroFacing = hero.facing;
      if (hasArrived) writeFlags();
      return hasArrived;
    },
  };
  writeFlags();
  lineUp();
  return party;
}
