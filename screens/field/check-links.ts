// What `gameflag check` adds to the schema: names that are in other files, and warnings about the map.

import { createTileMap, noSuch, type StageCheck } from 'gameflag';
import { missingPlace } from '../_shared/place-names.ts';
import { stepNames } from '../_shared/quests.ts';
import type { tables } from './context.ts';
import { doubtAbout, warnOfMap } from './map-warnings.ts';
import { placesOf } from './places.ts';
import type { FieldStage } from './stage.ts';
import { type Path, stepsIn } from './steps-in.ts';

/** A member walks only if `people.json` has the same key, so renaming a hero in one table leaves nobody to walk. */
function checkLeader({
  tables: { party, people, rules },
  report,
}: StageCheck<FieldStage, typeof tables>): void {
  const starters = rules.start?.party ?? Object.keys(party).slice(0, 1);
  if (starters.some((key) => people[key]?.sprite)) return;
  const message = `a new game has nobody to walk the map: stages/_data/people.json needs a row "${starters[0]}" with a "sprite"`;
  report([starters[0]], message, { table: 'party', isWarning: true });
}

export function checkLinks(context: StageCheck<FieldStage, typeof tables>): void {
  const { stage, stageNamed, report } = context;
  const { quests, items, statuses } = context.tables;
  const warn = (path: Path, message: string): void => report(path, message, { isWarning: true });

  function checkArrival(to: string, at: string, path: Path): void {
    const there = stageNamed(to);
    if (!there) return;
    const places = placesOf(there.map);
    const fault = missingPlace(places, at, to);
    if (fault) return report(path, fault);
    const doubt = doubtAbout(at, 'arrival', createTileMap(there.map), places);
    if (doubt) warn(path, `on the map of "${to}", ${doubt}`);
  }

  function checkGear(item: string, member: unknown, path: Path): void {
    const { gear } = items[item];
    if (!gear) report(path, `"${item}" has no "gear", so it cannot be worn`);
    else if (typeof member === 'string' && gear.for?.includes(member) === false)
      report(path, `"${item}" is not for "${member}"`);
  }

  checkLeader(context);
  warnOfMap(stage, warn);
  if (stage.wake) checkArrival(stage.wake.stage, stage.wake.at, ['wake', 'at']);
  for (const [step, path] of stepsIn(stage)) {
    const { transfer, at, quest, step: goal, inflict } = step as Record<string, string | undefined>;
    if (transfer && at) checkArrival(transfer, at, [...path, 'at']);
    if (quest && goal !== undefined && !stepNames(quests[quest]).includes(goal))
      report([...path, 'step'], `the quest "${quest}" has ${noSuch('step', goal, stepNames(quests[quest]))}`);
    if (inflict && !statuses[inflict].lasts)
      warn([...path, 'inflict'], `"${inflict}" has no "lasts", so it does nothing until the next battle`);
    for (const key of ['equip', 'unequip'])
      if (key in step) checkGear(step[key] as string, step.member, [...path, key]);
  }
}
