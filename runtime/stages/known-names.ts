import { isSound, type Assets } from '../assets/asset.ts';
import type { Sheet } from '../drawing/sprites.ts';
import { freshArray } from '../flags/fresh-array.ts';
import type { Layout } from '../flags/layout.ts';
import { flagPaths } from '../flags/paths.ts';
import { type FlagView, viewFlags } from '../flags/view.ts';
import type { Project } from '../project/project.ts';
import { memo } from '../caching/memo.ts';
import { keyOfReference, type Reference } from './reference-target.ts';

/** What one file's references can see. */
export interface Scope {
  project: Project;
  /** As declared, loaded or not, so that a missing file is one fault and not one for every use of it. */
  assets: Assets;
  sheets: ReadonlyMap<string, Sheet>;
  /** The rows of the tables that the screen reads. */
  rows: Readonly<Record<string, readonly string[]>>;
  /** The file's own value. */
  own: unknown;
}

/** These are the same for every file, and in a large game they are long. */
const GAME_WIDE = ['screen', 'stage', 'destination'];
const gameWideNames = new WeakMap<Project, Map<string, ReadonlySet<string>>>();
const flagNames = new WeakMap<Layout, Map<string, ReadonlySet<string>>>();
const flagsAtStart = new WeakMap<Layout, FlagView>();

/** The flags of a new game. Shared, so only read them. */
export function startingFlags({ flags }: Project): FlagView {
  return memo(flagsAtStart, flags, () => viewFlags(freshArray(flags, 0), flags));
}

function namesFor(reference: Reference, { project, assets, sheets, rows, own }: Scope): readonly string[] {
  switch (reference.to) {
    case 'sprite':
      return Object.keys(assets)
        .filter((name) => !isSound(assets[name]))
        .flatMap((name) => [
          name,
          ...Object.keys(sheets.get(name)?.tags ?? {}).map((tag) => `${name}:${tag}`),
        ]);
    case 'sound':
      return Object.keys(assets).filter((name) => isSound(assets[name]));
    case 'flag':
      return flagPaths(startingFlags(project));
    case 'screen':
      return Object.keys({ ...project.screens, ...project.game.redirects }).filter(
        (name) => !name.includes('/'),
      );
    case 'stage': {
      const prefix = `${reference.of}/`;
      const moved = Object.keys(project.game.redirects).filter((from) => from.startsWith(prefix));
      return [
        ...(project.screens[reference.of]?.stages ?? []),
        ...moved.map((from) => from.slice(prefix.length)),
      ];
    }
    case 'destination':
      return [
        ...Object.entries(project.screens).flatMap(([screen, { stages }]) => [
          screen,
          ...stages.map((stage) => `${screen}/${stage}`),
        ]),
        ...Object.keys(project.game.redirects),
      ];
    case 'row':
      return rows[reference.of] ?? project.tables[reference.of] ?? [];
    case 'key':
      return [
        ...Object.keys((own as Record<string, object> | null)?.[reference.of] ?? {}),
        ...(rows[reference.of] ?? []),
      ];
  }
}

/** Gives what a reference may name in this scope. It works each list out once. */
export function namesIn(scope: Scope): (reference: Reference) => ReadonlySet<string> {
  const shared = memo(gameWideNames, scope.project, () => new Map());
  const ofFlags = memo(flagNames, scope.project.flags, () => new Map());
  const own = new Map<string, ReadonlySet<string>>();
  return (reference) =>
    memo(
      reference.to === 'flag' ? ofFlags : GAME_WIDE.includes(reference.to) ? shared : own,
      keyOfReference(reference),
      () => new Set(namesFor(reference, scope)),
    );
}

/** "kind" for a key of `kinds`. */
export function nounFor(reference: Reference): string {
  if (reference.to === 'destination') return 'screen or stage';
  if (reference.to !== 'key' && reference.to !== 'row') return reference.to;
  if (reference.of === 'people') return 'person';
  return reference.of.replace(/ies$/, 'y').replace(/s$/, '');
}
