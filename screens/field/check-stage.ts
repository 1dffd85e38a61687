// What keeps a stage from being played: a name that its map lacks, or an event that cannot work.

import { noSuch } from 'gameflag';
import { MOST_PATROLS, MOST_STOPS, MOST_TIMERS } from './flags.ts';
import { HERO } from './grammar.ts';
import { DIRECTIONS } from './grid.ts';
import { type Places, placesOf } from './places.ts';
import { type FieldStage, needsPlace } from './stage.ts';
import { type Path, stepsIn } from './steps-in.ts';

type Report = (path: Path, message: string) => void;

const PLACE = 'place on the map called';

function checkClockwork({ events }: FieldStage, places: Places, report: Report): void {
  let [timers, patrols] = [0, 0];
  for (const [name, { on, seconds, patrol, sprite, roams }] of Object.entries(events)) {
    const fault = (message: string, ...path: Path): void => report(['events', name, ...path], message);
    if (on === 'timer' && seconds === undefined) fault('a timer needs its "seconds"', 'on');
    if (on !== 'timer' && seconds !== undefined) fault('"seconds" needs "on": "timer"', 'seconds');
    if (on === 'timer' && ++timers === MOST_TIMERS + 1) fault(`a map may have ${MOST_TIMERS} timers`, 'on');
    if (!patrol) continue;
    if (++patrols === MOST_PATROLS + 1) fault(`a map may have ${MOST_PATROLS} patrols`, 'patrol');
    if (!sprite) fault('only an event with a "sprite" can patrol', 'patrol');
    if (roams) fault('it cannot both roam and patrol', 'roams');
    const { route } = patrol;
    const stops = [route].flat();
    for (const [i, stop] of stops.entries())
      if (!places.get(stop))
        fault(noSuch(PLACE, stop, places.names), 'patrol', 'route', ...(Array.isArray(route) ? [i] : []));
    const count = stops.reduce((sum, stop) => sum + (places.get(stop)?.object.points?.length ?? 1), 0);
    if (count > MOST_STOPS) fault(`a route may have ${MOST_STOPS} stops, not ${count}`, 'patrol', 'route');
    if (count === 1 && places.get(stops[0]))
      fault('a route needs two places, or a line that is drawn on the map', 'patrol', 'route');
  }
}

export function checkStage(stage: FieldStage, report: Report): void {
  const places = placesOf(stage.map);
  const events = Object.entries(stage.events);
  const actors = new Set([HERO, ...events.filter(([, event]) => event.sprite).map(([name]) => name)]);

  function expectPlace(name: string, path: Path): void {
    if (!places.get(name)) report(path, noSuch(PLACE, name, places.names));
  }

  function expectTarget(name: unknown, what: string, others: readonly string[], path: Path): void {
    if (typeof name === 'string' && !actors.has(name) && !others.includes(name) && !places.get(name))
      report(path, noSuch(what, name, new Set([...others, ...actors, ...places.names])));
  }

  expectPlace(stage.start, ['start']);
  for (const [name, event] of events) {
    if (name === HERO) report(['events', name], `"${HERO}" is the party's leader, and cannot name an event`);
    if (needsPlace(event)) expectPlace(event.at ?? name, ['events', name, ...(event.at ? ['at'] : [])]);
  }
  for (const [step, path] of stepsIn(stage)) {
    for (const key of ['move', 'face', 'hide', 'show', 'over']) {
      const name = step[key];
      if (typeof name === 'string' && !actors.has(name))
        report([...path, key], noSuch('actor', name, actors));
    }
    if ('move' in step) expectTarget(step.to, 'actor or place', [], [...path, 'to']);
    if ('face' in step) expectTarget(step.to, 'way to face', DIRECTIONS, [...path, 'to']);
  }
  checkClockwork(stage, places, report);
}
