import type { Place, TileMap } from './tile-map.ts';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const SCENERY = new Set(['bell-frame', 'sign', 'well', 'ledger', 'lamp', 'spring', 'carving', 'eggs']);
/** What each barrier must cut off. */
const BARRIERS: Record<string, string[]> = {
  'pier-ambush': ['mira', 'crab-a', 'crab-b', 'captain'],
  gate: ['to-lair', 'at-lair'],
  guard: ['lever'],
  confront: ['moray', 'bell', 'eggs'],
};

function walkedOn({ name }: Place): boolean {
  return /^(at|to)-/.test(name) || name in BARRIERS;
}

/** Floods from the map's first place, and gives the names that can be stood on or faced. */
function reached(map: TileMap, closed?: Place): Set<string> {
  const blockers = map.places.filter((place) => place === closed || !walkedOn(place));
  const covers = (place: Place, x: number, y: number): boolean =>
    y === place.y && x >= place.x && x < place.x + place.width;
  const queue: [number, number][] = [[map.places[0]!.x, map.places[0]!.y]];
  const seen = new Set<string>();
  const names = new Set<string>();
  for (const [x, y] of queue) {
    if (seen.has(`${x},${y}`) || !map.contains(x, y) || map.is('solid', x, y)) continue;
    if (blockers.some((place) => covers(place, x, y))) continue;
    seen.add(`${x},${y}`);
    const here = map.places.filter((place) => covers(place, x, y));
    for (const { name } of here) names.add(name);
    if (here.some(({ name }) => name.startsWith('to-'))) continue;
    for (const [dx, dy] of STEPS) {
      queue.push([x + dx, y + dy]);
      const far = map.is('counter', x + dx, y + dy) ? 2 : 1;
      for (const place of blockers) if (covers(place, x + dx * far, y + dy * far)) names.add(place.name);
    }
  }
  return names;
}

/** Everything that would keep a player from using the map as the story expects. */
export function faults(map: TileMap): string[] {
  const open = reached(map);
  const found: string[] = [];
  for (const place of map.places) {
    const { name, x, y } = place;
    if (!open.has(name)) found.push(`${name} cannot be reached`);
    if (map.is('solid', x, y) !== SCENERY.has(name))
      found.push(`${name} must be on ${SCENERY.has(name) ? 'a solid' : 'a free'} tile`);
    const behind = BARRIERS[name];
    if (!behind) continue;
    const shut = reached(map, place);
    for (const other of behind) if (shut.has(other)) found.push(`${name} does not cut off ${other}`);
    if (name === 'gate' && !shut.has('lever')) found.push('the lever is behind its own gate');
  }
  return found.map((fault) => `${map.name}: ${fault}`);
}
