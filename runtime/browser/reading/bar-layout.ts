// Where the reader's bar goes, in CSS pixels from the top left of the game's container.

import { type Area, overlaps, type Size } from '../../math/numbers.ts';

const MARGIN = 4;
const STEP = 4;

/** Row by row from the top of an area, and each row from the right. */
function* placesIn(within: Area, bar: Size): Generator<Area> {
  const [left, right] = [within.x + MARGIN, within.x + within.width - MARGIN - bar.width];
  for (let y = within.y + MARGIN; y + bar.height + MARGIN <= within.y + within.height; y += STEP)
    for (let x = right; x >= left; x -= STEP * 2) yield { x, y, ...bar };
}

/** The first place that is clear of all that is taken, in the first of `areas` that has one. */
export function placeBar(areas: readonly Area[], bar: Size, taken: readonly Area[]): Area | undefined {
  for (const within of areas)
    for (const place of placesIn(within, bar)) if (!taken.some((area) => overlaps(area, place))) return place;
  return undefined;
}
