// The names that a stage shares with its map, and what can be wrong with them.

import { type Area, createTileMap, type TileMap } from 'gameflag';
import { DIRECTIONS } from './grid.ts';
import { HERO } from './grammar.ts';
import type { FieldEvent, FieldStage } from './stage.ts';

type Path = (string | number)[];
type AnyStep = Record<string, unknown>;

/** A map's named objects, in tiles. A point counts as the tile that it is in. */
export function placesOf({ objects, tileWidth }: TileMap): Map<string, Area> {
  const span = (pixels: number): number => Math.max(1, Math.round(pixels / tileWidth));
  return new Map(
    objects.map(({ name, x, y, width, height }) => [
      name,
      {
        x: Math.floor(x / tileWidth),
        y: Math.floor(y / tileWidth),
        width: span(width),
        height: span(height),
      },
    ]),
  );
}

export function needsPlace({ on, sprite }: FieldEvent): boolean {
  return on === 'talk' || on === 'touch' || sprite !== undefined;
}

function* stepsIn(block: unknown, path: Path): Generator<[AnyStep, Path]> {
  for (const [i, step] of ((block ?? []) as AnyStep[]).entries()) {
    yield [step, [...path, i]];
    // An answer has a `do` as a step does, so `choose` and `pick` are walked like blocks.
    for (const key of ['do', 'else', 'choose', 'pick']) yield* stepsIn(step[key], [...path, i, key]);
  }
}

export function checkNames(stage: FieldStage, report: (path: Path, message: string) => void): void {
  const places = [...placesOf(createTileMap(stage.map)).keys()].filter(Boolean);
  const events = Object.entries(stage.events);
  const actors = [HERO, ...events.filter(([, event]) => event.sprite).map(([name]) => name)];
  const targets = [...new Set([...actors, ...places])];

  function insist(name: unknown, known: string[], what: string, path: Path): void {
    if (typeof name === 'string' && !known.includes(name))
      report(path, `no ${what} "${name}"; there are ${known.join(', ')}`);
  }

  insist(stage.start, places, 'place on the map called', ['start']);
  for (const [name, event] of events) {
    if (name === HERO) report(['events', name], `"${HERO}" is the party's leader, and cannot name an event`);
    if (needsPlace(event)) insist(event.at ?? name, places, 'place on the map called', ['events', name]);
    for (const [step, path] of stepsIn(event.do, ['events', name, 'do'])) {
      for (const key of ['move', 'face', 'hide', 'show', 'over'])
        insist(step[key], actors, 'actor', [...path, key]);
      if ('move' in step) insist(step.to, targets, 'actor or place', [...path, 'to']);
      if ('face' in step) insist(step.to, [...DIRECTIONS, ...targets], 'way to face', [...path, 'to']);
    }
  }
}
