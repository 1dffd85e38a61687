// How a name in a stage finds an object on a Tiled map. A title that starts a game at a place checks it too.

import { type MapObject, noSuch } from 'gameflag';

export interface PlaceNames {
  /** As Tiled has them, less stray spaces. */
  names: string[];
  /** Spaces around a name, and its letter case, count only where they tell two objects apart. */
  objectsNamed(name: string): MapObject[];
}

const loosely = (name: string): string => name.trim().normalize('NFC').toLowerCase();

export function placeNames(objects: readonly MapObject[]): PlaceNames {
  const alike = new Map<string, MapObject[]>();
  for (const object of objects) {
    const key = loosely(object.name);
    if (!alike.has(key)) alike.set(key, []);
    if (key) alike.get(key)!.push(object);
  }
  return {
    names: [...new Set(objects.map(({ name }) => name.trim()).filter(Boolean))],
    objectsNamed(name): MapObject[] {
      const near = alike.get(loosely(name)) ?? [];
      const exact = near.filter((object) => object.name === name);
      return exact.length > 0 ? exact : near;
    },
  };
}

/** The message for a place that the map of another stage lacks, if it does. */
export function missingPlace(places: PlaceNames, name: string, stage: string): string | undefined {
  return places.objectsNamed(name).length > 0
    ? undefined
    : `the map of "${stage}" has ${noSuch('place', name, places.names)}`;
}
