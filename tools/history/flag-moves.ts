// Works out the new names of one step's flags, options and keys.

import { isDeepStrictEqual } from 'node:util';
import { lookUp, type Moves, type Update } from '../../runtime/project/update.ts';
import { type Names, scriptNameOf, trail } from './names.ts';
import type { PlaceFinder } from './place-moves.ts';
import type { ScriptRenames } from './script-moves.ts';
import type { Step } from './step.ts';

/** What has been worked out about the step so far. */
export interface Known extends Step {
  find: PlaceFinder;
  places: Moves;
  events: ScriptRenames['event'];
}

type Kind = 'keys' | 'options';

function spellingsOf({ renames }: Step, flag: string): string[] {
  return trail(flag, (old) => lookUp(renames, old) ?? undefined);
}

function newFlagName(step: Step, flag: string): string {
  const names = spellingsOf(step, flag);
  // A flag that was renamed back has a trail that runs past its name.
  const found = names.slice(1).find((name) => Object.hasOwn(step.after.flags, name));
  return found ?? (Object.hasOwn(step.after.flags, flag) ? flag : names.at(-1)!);
}

/** The screens whose stages the flag lists. If it lists its names by hand, any screen's stage may be one. */
function ownersOf({ screens, flags, stagesOf }: Names, flag: string, kind: Kind): string[] {
  const all = Object.keys(screens);
  const matching = all.filter((screen) => isDeepStrictEqual(screens[screen], flags[flag][kind]));
  const declared = lookUp(stagesOf, `${flag}.${kind}`);
  if (declared && matching.includes(declared)) return [declared];
  return matching.length > 0 ? matching : all;
}

/** The entries of `renames` for one flag's members, under whichever of its names they were written. */
function memberRenames(step: Step, flag: string, keys: readonly string[]): Map<string, string | null> {
  const last = spellingsOf(step, flag).at(-1);
  const entries = keys.flatMap((key): [string, string | null][] => {
    const [owner, member] = key.split(/\.(.*)/s);
    const isOurs = member !== undefined && !scriptNameOf(key) && spellingsOf(step, owner).at(-1) === last;
    return isOurs ? [[member, step.renames[key]]] : [];
  });
  return new Map(entries);
}

/** Splits a name that `markedBy` made into its stage's `screen/stage` and the rest. */
function splitMark(member: string): [place?: string, name?: string] {
  return (/^([^/]+\/[^/]+)\/(.*)$/s.exec(member)?.slice(1) as [string, string]) ?? [];
}

/** Makes a function that takes a member one rename or redirect further. */
function memberFollower(
  known: Known,
  flag: string,
  oldFlag: string | undefined,
  kind: Kind,
): (member: string) => string | undefined {
  const { before, after, redirects, places, events, find } = known;
  const renames = memberRenames(known, flag, Object.keys(known.renames));
  const owners = ownersOf(after, flag, kind);
  const oldOwners =
    before && oldFlag && before.flags[oldFlag][kind]
      ? ownersOf({ stagesOf: after.stagesOf, ...before }, oldFlag, kind)
      : [...owners, ...Object.keys(places).filter((from) => !from.includes('/'))];
  const namedStages = new Set(Object.values(redirects).map((to) => to.split('/')[1]));

  /** One redirect at a time where it can, so that a trail shows each stage that it passes through. */
  function placeAfter(place: string): string | undefined {
    const target = find(place);
    const next = lookUp(redirects, place);
    if (target === place) return undefined;
    return target && next?.startsWith(`${place.split('/')[0]}/`) ? next : target;
  }

  function stageAfter(stage: string): string | undefined {
    const leadsToOwner = (place: string): boolean => owners.includes(find(place)?.split('/')[0] ?? '');
    const targets = oldOwners
      .map((owner) => `${owner}/${stage}`)
      .filter(leadsToOwner)
      .map((place) => placeAfter(place)?.split('/')[1]);
    // A redirect to a screen alone sends a save to its first stage, which does not inherit the scores.
    return targets.find((to) => to && to !== stage && (kind === 'options' || namedStages.has(to)));
  }

  function markAfter(place: string, name: string): string {
    const target = placeAfter(place);
    return target ? `${target}/${name}` : `${place}/${events.get(place)?.get(name) ?? name}`;
  }

  return (member) => {
    const [place, name] = splitMark(member);
    return renames.get(member) ?? (place ? markAfter(place, name!) : stageAfter(member));
  };
}

/** The old names that the step's new entries speak of, which a save by an unreleased build may hold. */
function membersNamed(known: Known, flag: string, members: readonly string[]): string[] {
  const { places, events, newRenames, newRedirects } = known;
  const renamed = [
    ...memberRenames(known, flag, newRenames).keys(),
    ...[...events].flatMap(([place, names]) => [...names.keys()].map((name) => `${place}/${name}`)),
  ];
  const sources = new Map<string | undefined, string[]>();
  for (const [from, to] of Object.entries(places)) sources.set(to, [...(sources.get(to) ?? []), from]);
  const marks = [...members, ...renamed]
    .map(splitMark)
    .flatMap(([place, name]) => (sources.get(place) ?? []).map((from) => `${from}/${name}`));
  return [...renamed, ...marks, ...newRedirects.flatMap((from) => from.split('/')[1] ?? [])];
}

interface MemberMove {
  old: string;
  name: string;
  /** The release had both, so the new one has a value of its own. */
  isMerge: boolean;
}

/** Where several lead to one name, the likeliest to be its old self comes first. */
function memberMoves(known: Known, flag: string, oldFlag: string | undefined, kind: Kind): MemberMove[] {
  const members = known.after.flags[flag][kind];
  if (!members) return [];
  const has = new Set(members);
  const had = new Set(oldFlag === undefined ? [] : known.before!.flags[oldFlag][kind]);
  const gone = [...new Set([...had, ...membersNamed(known, flag, members)])].filter((old) => !has.has(old));
  if (gone.length === 0) return [];
  const follow = memberFollower(known, flag, oldFlag, kind);
  return gone
    .map((old) => trail(old, (name) => (has.has(name) ? undefined : follow(name))))
    .filter((names) => has.has(names.at(-1)!))
    .map(([old, ...later]) => ({
      old,
      name: later.at(-1)!,
      isMerge: had.has(old) && later.some((name) => had.has(name)),
      hops: later.length,
    }))
    .toReversed()
    .toSorted((a, b) => Number(had.has(b.old)) - Number(had.has(a.old)) || a.hops - b.hops);
}

export function flagMoves(known: Known): Pick<Update, 'flags' | 'options' | 'keys' | 'winners' | 'merged'> {
  const { before, after, earlier, newRenames } = known;
  const oldFlags = Object.keys(before?.flags ?? {});
  const named = newRenames.filter((key) => !key.includes('.') && !scriptNameOf(key));
  const flags = [...new Set([...named, ...oldFlags.filter((name) => !Object.hasOwn(after.flags, name))])]
    .map((old) => [old, newFlagName(known, old)])
    .filter(([old, name]) => old !== name);
  // A save that has both names, of which the game still has both, was made after the old one was used again.
  const winners = flags.map(([old]) => old).filter((old) => !Object.hasOwn(after.flags, old));
  const oldNames = new Map([
    ...oldFlags.map((name): [string, string] => [name, name]),
    ...flags
      .filter(([old]) => lookUp(before?.flags, old))
      .map(([old, name]): [string, string] => [name, old]),
  ]);

  const options: Record<string, Moves> = {};
  const keys: Record<string, Moves> = {};
  const merged: Record<string, string[]> = {};
  const table = (moves: MemberMove[]): Moves => Object.fromEntries(moves.map(({ old, name }) => [old, name]));
  for (const flag of Object.keys(after.flags).filter(
    (name) => after.flags[name].keys ?? after.flags[name].options,
  )) {
    const oldFlag = oldNames.get(flag);
    const moves = memberMoves(known, flag, oldFlag, 'keys');
    const renamed = moves.filter(({ isMerge }) => !isMerge);
    options[flag] = table(memberMoves(known, flag, oldFlag, 'options'));
    keys[flag] = table(renamed);
    merged[flag] = moves.filter(({ isMerge }) => isMerge).map(({ old }) => old);
    // An old save may still hold a value under a name that was dropped, and that another key now takes.
    const held = (names: Names | undefined, key: string): boolean =>
      !!lookUp(names?.flags, oldFlag ?? flag)?.keys?.includes(key);
    for (const { old, name } of renamed) {
      if (held(before, old) && earlier.some((names) => held(names, name))) winners.push(`${flag}.${old}`);
    }
  }
  return { flags: Object.fromEntries(flags), options, keys, winners, merged };
}
