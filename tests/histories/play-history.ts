// Builds one random history of releases, and loads a save and a player's record from each in each later one.

import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { CALLER_CELLS, LABEL, STACK, STACK_DEPTH } from '../../runtime/array/cells.ts';
import { screenId } from '../../runtime/array/ids.ts';
import { readFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import type { Project } from '../../runtime/project/project.ts';
import { mergePlayer, type StoredPlayer, usableValues } from '../../saves/player-record.ts';
import { readRecord, snapshotOf, writeRecord } from '../../saves/record.ts';
import { updatePlayer } from '../../saves/update-player.ts';
import { startArray } from '../../tools/headless/start-array.ts';
import { Author, EDITS } from './edits.ts';
import { type Cell, cellsOf, type Game, type Meaning, sourceOf, stagesOf } from './model.ts';
import { Releases } from './releases.ts';

export class Tally {
  loads = 0;
  /** By kind of edit. `mended` were refused until the forgotten line was added, and `refused` even with it. */
  readonly edits: Record<string, { accepted: number; mended: number; refused: number }> = Object.fromEntries(
    Object.keys(EDITS).map((kind) => [kind, { accepted: 0, mended: 0, refused: 0 }]),
  );

  total(outcome: keyof Tally['edits'][string]): number {
    return Object.values(this.edits).reduce((sum, counts) => sum + counts[outcome], 0);
  }
}

interface Save {
  release: number;
  file: string;
  player: StoredPlayer;
  meaning: Meaning;
  /** For each level that is in an entry event: those that are still to come. */
  toCome?: number[][];
  /** The ids of the events that its release had. */
  known: Set<number>;
}

function valueOf({ key, flag }: Cell, { values }: Meaning): number | string | boolean {
  if (!flag) return values.get(key) === 1;
  if (flag.kind !== 'choice') return values.get(key) ?? flag.start;
  return (flag.members.find(({ id }) => id === values.get(key)) ?? flag.members[0]).name;
}

/** The player's record holds only what has been set. */
function valuesOf(game: Game, meaning: Meaning, keep: boolean): Record<string, number | string | boolean> {
  const cells = cellsOf(game).filter(({ key, flag }) =>
    keep ? flag?.keep && meaning.values.has(key) : !flag?.keep,
  );
  return Object.fromEntries(
    cells.map((cell) => {
      const value = valueOf(cell, meaning);
      return [cell.path, typeof value === 'number' && !keep ? Math.min(value, cell.flag!.max) : value];
    }),
  );
}

/** For each level: its screen, its stage and, if the meaning has one, its label. */
function placesOf(game: Game, { stack }: Meaning): string[][] {
  return stack.map(({ stage, at }) => {
    const { place, events } = stagesOf(game).find(({ id }) => id === stage)!;
    const labels = events.flatMap(({ id, name, label }) =>
      id === at ? `start:${name}` : label.id === at ? label.name : [],
    );
    return [...place.split('/'), ...labels];
  });
}

function cellsOfLevel(level: number): number[] {
  const first = STACK + (level - 1) * CALLER_CELLS.length;
  return level === 0 ? [0, 1, LABEL] : [first, first + 1, first + 3];
}

function entryEventsAfter(game: Game, { stack }: Meaning): number[][] {
  return stack.map(({ stage, at }) => {
    const entries = stagesOf(game)
      .find(({ id }) => id === stage)!
      .events.filter(({ isEntry }) => isEntry);
    const running = entries.findIndex(({ id, label }) => id === at || label.id === at);
    return running < 0 ? [] : entries.slice(running + 1).map(({ id }) => id);
  });
}

function saveOf(game: Game, project: Project, author: Author, guardsEntries: boolean, isOld: boolean): Save {
  const values = cellsOf(game)
    .filter(({ flag }) => !flag?.keep || author.below(3) > 0)
    .map(({ key, flag }): [string, number] => {
      const isAtStart = game.isLarge && author.below(2) === 0;
      if (flag?.kind === 'choice') return [key, (isAtStart ? flag.members[0] : author.pick(flag.members)).id];
      return [key, flag && isAtStart ? flag.start : author.below(flag ? 40 : 2)];
    });
  const stack = [0, 1, 2].map(() => {
    const { stage } = author.anyStage(game);
    const event = author.pick(stage.events);
    return {
      stage: stage.id,
      at: guardsEntries && event.isEntry && author.below(2) ? event.id : event.label.id,
    };
  });
  const meaning = { values: new Map(values), stack };
  const gameflag = startArray(project, { flags: valuesOf(game, meaning, false) });
  gameflag[STACK_DEPTH] = stack.length - 1;
  for (const [level, names] of placesOf(game, meaning).entries())
    for (const [at, name] of names.entries()) gameflag[cellsOfLevel(level)[at]] = screenId(name);
  // As if stages had declared every flag, so that each kind of edit meets an abridged save.
  const abridging = project.abridging && !isOld ? { described: [], alwaysSaved: [] } : undefined;
  return {
    release: project.release,
    file: writeRecord({ ...project, abridging }, { gameflag }, { place: '', playTime: 0, savedAt: 0 }),
    player: mergePlayer(project, undefined, { flags: valuesOf(game, meaning, true) }),
    meaning,
    toCome: guardsEntries ? entryEventsAfter(game, meaning) : undefined,
    known: new Set(stagesOf(game).flatMap(({ events }) => events.map(({ id }) => id))),
  };
}

function load(game: Game, project: Project, save: Save, author: Author): void {
  const { meaning } = save;
  const { gameflag } = snapshotOf(project, readRecord(project, 'save', new TextEncoder().encode(save.file)));
  const flags = viewFlags(gameflag, project.flags);
  const values = valuesOf(game, meaning, false);
  deepStrictEqual(
    Object.fromEntries(Object.keys(values).map((path) => [path, readFlag(flags, path)])),
    values,
  );
  for (const [level, names] of placesOf(game, meaning).entries()) {
    const cells = cellsOfLevel(level).slice(0, names.length);
    deepStrictEqual(
      cells.map((cell) => gameflag[cell]),
      names.map(screenId),
      `level ${level}: ${names}`,
    );
    const toCome = entryEventsAfter(game, meaning)[level];
    // Events that are newer than the save may come too, but none that it has had or is owed may differ.
    const known = toCome.filter((id) => save.known.has(id));
    if (save.toCome && meaning.stack[level].at) deepStrictEqual(known, save.toCome[level]);
  }
  const player = updatePlayer(project, save.player);
  const paths = new Set(cellsOf(game).map(({ path }) => path));
  const kept = Object.entries(usableValues(project, player).flags).filter(([path]) => paths.has(path));
  deepStrictEqual(Object.fromEntries(kept), valuesOf(game, meaning, true));
  // The record is stored again whenever the player opens a version, and players skip some.
  if (author.below(2)) save.player = player;
}

/** `below(n)` gives a random whole number under n. Throws if a save changes its meaning. */
function playHistory(below: (count: number) => number, tally: Tally, isLarge: boolean): void {
  const author = new Author(below);
  const releases = new Releases();
  const saves: Save[] = [];
  let game: Game = { ...author.firstGame(), isLarge };

  function edit(kind: string, isAfterOld: boolean): void {
    const edited = structuredClone(game);
    const made = EDITS[kind](edited, author);
    if (!made) return;
    const passes = (): boolean => releases.faults(sourceOf(edited)).length === 0;
    // After a release by 0.1.0, one kind of forgotten redirect is only a warning, since that version allowed it.
    const mayForget = made.redirects ? !isAfterOld : made.renames !== undefined;
    const isForgotten = mayForget && below(3) === 0;
    let outcome: keyof Tally['edits'][string] = 'accepted';
    if (!isForgotten || !passes()) {
      Object.assign(edited.renames, made.renames);
      Object.assign(edited.redirects, made.redirects);
      if (isForgotten) outcome = 'mended';
      if (!passes()) outcome = 'refused';
    }
    tally.edits[kind][outcome]++;
    if (outcome === 'refused') return;
    game = edited;
    for (const { meaning } of saves) made.change?.(meaning);
  }

  // Two histories in three begin with Gameflag 0.1.0, whose saves hold only a label for a script. `check` guards
  // their entry events from the first release after it, which here may follow with no edit between.
  const oldReleases = author.pick([0, 1, 2 + below(3)]);
  const guardsEntries = oldReleases === 1;
  for (let made = 0, left = 2 + below(9); left > 0; made++, left--) {
    const project = releases.release(sourceOf(game), made < oldReleases);
    for (const stage of game.screens.flatMap(({ stages }) => stages)) stage.released = stage.name;
    for (const save of saves) {
      try {
        load(game, project, save, author);
      } catch (error) {
        const entries = JSON.stringify({
          renames: game.renames,
          redirects: game.redirects,
          updates: project.updates,
        });
        throw new Error(`release ${save.release}'s save, in ${project.release}: ${entries}`, {
          cause: error,
        });
      }
      tally.loads++;
    }
    saves.push(saveOf(game, project, author, guardsEntries, made < oldReleases));
    if (made < oldReleases) saves.at(-1)!.player.release = undefined;
    if (guardsEntries && made === 0) continue;
    author.hasFirstEngine = made + 1 < oldReleases;
    for (let edits = left > 1 ? 1 + below(4) : 0; edits > 0; edits--)
      edit(author.pick(Object.keys(EDITS)), made < oldReleases);
  }
}

/** Plays histories, each from its own seed, until it has made this many loads. */
export function playHistories(loads: number, firstSeed: number = 1): Tally {
  const tally = new Tally();
  for (let seed = firstSeed; tally.loads < loads; seed++) {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5000 });
    try {
      playHistory((count) => numbers.pop()! % Math.max(1, count), tally, seed % 2 === 0);
    } catch (error) {
      throw new Error(`the history of seed ${seed} failed`, { cause: error });
    }
  }
  return tally;
}
