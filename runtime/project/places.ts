// A place is a screen and one of its stages. The array holds their ids; everything else uses names.

import { screenId } from '../array/ids.ts';
import { unknownName } from '../faults/unknown-name.ts';
import type { Project } from './project.ts';

export interface Place {
  screen: string;
  /** `''` for the first stage, or for a screen without any. */
  stage: string;
}

function nameOf(id: number, names: readonly string[]): string | undefined {
  return names.find((name) => screenId(name) === id);
}

/** The part of a project that says where a place leads. */
interface Routes {
  game: Pick<Project['game'], 'redirects'>;
  screens: Readonly<Record<string, { stages: readonly string[] }>>;
}

/** Follows redirects to their end, which may not exist. */
export function redirected(project: Routes, place: Place): Place {
  const redirects = new Map(Object.entries(project.game.redirects));
  for (let hops = 0; hops <= redirects.size; hops++) {
    const exact = redirects.get(`${place.screen}/${place.stage}`);
    const target = exact ?? redirects.get(place.screen);
    if (target === undefined) return place;
    const [screen, stage] = target.split('/');
    // A renamed screen keeps its stage; a stand-in without that stage starts at its first.
    const carried =
      exact === undefined &&
      (redirects.has(`${screen}/${place.stage}`) ||
        project.screens[screen]?.stages.includes(place.stage) !== false);
    place = { screen, stage: stage ?? (carried ? place.stage : '') };
  }
  throw new Error(`the redirects in game.ts go round in a circle through "${place.screen}"`);
}

/** Follows redirects to a place that exists, or throws with the name that does not. */
export function placeNamed(project: Project, screenName: string, stageName: string = ''): Place {
  const wanted = redirected(project, { screen: screenName, stage: stageName });
  const screens = Object.keys(project.screens);
  const screen = nameOf(screenId(wanted.screen), screens);
  if (screen === undefined) throw unknownName('screen', wanted.screen, screens);
  const { stages } = project.screens[screen];
  // Hashing every name is slow in a large game, and only one that is spelled in other code points needs it.
  if (stages.includes(wanted.stage)) return { screen, stage: wanted.stage };
  const stage = wanted.stage ? nameOf(screenId(wanted.stage), stages) : (stages[0] ?? '');
  if (stage === undefined) throw unknownName('stage', wanted.stage, stages, `screen "${screen}" has `);
  return { screen, stage };
}

/** The names behind two ids, unchecked. An id of 0 means the first. */
export function namesOfIds(project: Project, screen: number, stage: number): Partial<Place> {
  const names = [
    ...Object.entries(project.screens).flatMap(([name, entry]) => [name, ...entry.stages]),
    ...Object.keys(project.game.redirects).flatMap((from) => from.split('/')),
  ];
  return {
    screen: screen ? nameOf(screen, names) : project.game.firstScreen,
    stage: stage ? nameOf(stage, names) : '',
  };
}

export function placeOfIds(project: Project, screenCell: number, stageCell: number): Place {
  const { screen, stage } = namesOfIds(project, screenCell, stageCell);
  if (screen === undefined) throw new Error(`gameflag[0] is ${screenCell}, which is no screen's id`);
  if (stage === undefined) throw new Error(`gameflag[1] is ${stageCell}, which is no stage's id`);
  return placeNamed(project, screen, stage);
}

/** Points cells 0 and 1 at a place. */
export function aimAt(gameflag: Int32Array, place: Place): void {
  gameflag.set([screenId(place.screen), place.stage ? screenId(place.stage) : 0]);
}
