import type { MapObject, StageCheck } from 'gameflag';
import type * as z from 'zod';
import { missingPlace, placeNames } from '../_shared/place-names.ts';
import type { titleStage } from './stage.ts';

/** The `at` of a new game must be on the map of the field that it starts in. */
export function checkStartingPlaces({
  stage,
  stageNamed,
  report,
}: Omit<StageCheck<z.output<typeof titleStage>, unknown>, 'tables'>): void {
  for (const [i, { newGame, at }] of stage.menu.entries()) {
    if (!newGame || !at) continue;
    const [screen, name] = newGame.split('/');
    const { map } = (stageNamed(name, screen) ?? {}) as { map?: { objects: MapObject[] } };
    const fault = map && missingPlace(placeNames(map.objects), at, newGame);
    if (fault) report(['menu', i, 'at'], fault);
  }
}
