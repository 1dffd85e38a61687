// Working out a fighter's stats is most of the cost of a fight, and `gameflag battle` plays thousands.
// In a fight, level and gear hold still, so stats need working out again only when something else has changed.

import type { Fighter } from '../../_shared/rpg/fighter.ts';
import type { Stats } from '../../_shared/rpg/tables.ts';

/** `version` has to change whenever anything but a status changes the fighter's stats. */
export function withCachedStats<Kind extends Fighter>(fighter: Kind, version: () => number): Kind {
  const workOut = Object.getOwnPropertyDescriptor(fighter, 'stats')!.get!;
  const { level, statuses } = fighter;
  const keys = Object.keys(statuses);
  let cached: { version: number; has: boolean[]; stats: Stats } | undefined;

  function stats(): Stats {
    if (cached?.version !== version() || keys.some((key, at) => statuses[key] > 0 !== cached!.has[at]))
      cached = {
        version: version(),
        has: keys.map((key) => statuses[key] > 0),
        stats: workOut.call(fighter),
      };
    return cached.stats;
  }

  return Object.defineProperties(fighter, { level: { value: level }, stats: { get: stats } });
}
