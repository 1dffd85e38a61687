// The hero, and the companions who walk behind. The flags say where the hero last stood or, while a script
// walks the hero, where that walk will end: a save on the next line must not stop it halfway.

import type { Area, Point } from 'gameflag';
import { type Actor, advance, createActor, endOf, put, startStep } from './actor.ts';
import { ahead, distance, toward } from './grid.ts';
import type { Field } from './context.ts';

export interface Party {
  hero: Actor;
  companions: Actor[];
  writeFlags(): void;
  /** Plays one frame, and says whether the hero ended a step in it. */
  update(): boolean;
}

function startingTile(field: Field, places: Map<string, Area>, isFloor: (tile: Point) => boolean): Point {
  const { flags, stage } = field;
  const saved = { x: flags.heroColumn, y: flags.heroRow };
  // The map may have been edited since the save, and have a wall there now.
  if (field.resumedAt() && isFloor(saved)) return saved;
  const place = places.get(flags.arrival || stage.start);
  if (!place) throw field.stageError(['map'], `a transfer leads to "${flags.arrival}", which this map lacks`);
  flags.arrival = '';
  flags.lastStep = 'none';
  return place;
}

export function createParty(
  field: Field,
  places: Map<string, Area>,
  isFloor: (tile: Point) => boolean,
): Party {
  const { flags, tables } = field;
  const walkers = Object.keys(tables.people).filter((key) => tables.people[key].sprite);
  const start = startingTile(field, places, isFloor);
  const actors = walkers.map((key) =>
    createActor(tables.people[key].sprite!, 'person', start, flags.heroFacing),
  );
  const members = (): Actor[] => actors.filter((_, i) => flags.inParty[walkers[i]]);
  const [hero] = members();
  if (!hero) throw field.stageError([], 'nobody in the party has a "sprite" in stages/_data/people.json');

  function lineUp(): void {
    party.companions = members().filter((actor) => actor !== hero);
    for (const companion of party.companions) {
      const behind = flags.lastStep === 'none' ? hero.tile : ahead(hero.tile, flags.lastStep, -1);
      put(companion, isFloor(behind) ? behind : hero.tile);
      companion.facing = flags.lastStep === 'none' ? hero.facing : flags.lastStep;
    }
  }

  function writeFlags(): void {
    const { x, y } = endOf(hero);
    flags.heroColumn = x;
    flags.heroRow = y;
  }

  /** Each steps into the tile that the one ahead is leaving. */
  function follow(): void {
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
    update(): boolean {
      if (members().filter((actor) => actor !== hero).length !== party.companions.length) lineUp();
      const hasArrived = advance(hero);
      if (hero.stepLeft === hero.pace - 1) follow();
      party.companions.forEach(advance);
      flags.heroFacing = hero.facing;
      if (!hasArrived) return false;
      flags.lastStep = hero.facing;
      writeFlags();
      return true;
    },
  };
  writeFlags();
  lineUp();
  return party;
}
