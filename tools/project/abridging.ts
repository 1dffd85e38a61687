// Decides whether a game has so many names from its stages that its saves should leave them out: see `saves/abridge.ts`.

import type { FlagDescription } from '../../runtime/flags/declare.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Declaration } from './assign-cells.ts';

/** Up to this many names of stages, or of their flags and keys, come to a few kB. */
export const FEW_NAMES = 100;

function isInStage({ file }: Declaration): boolean {
  return /^stages\/(?!_data\/)|\.yarn$/i.test(file);
}

function comesFromStages(names: FlagDescription['keys']): boolean {
  return !!names && ('stagesOf' in names || 'markedBy' in names);
}

/** Undefined for a game whose saves describe every flag. */
export function abridgingOf(declarations: readonly Declaration[]): Project['abridging'] {
  const inCode = declarations.filter((each) => !isInStage(each));
  const unkeyed = inCode.filter(({ written }) => !comesFromStages(written?.keys));
  const namesOf = (some: Declaration[]): string[] => [...new Set(some.map(({ name }) => name))];
  const described = namesOf(unkeyed.filter(({ written }) => !comesFromStages(written?.options)));
  const others = new Map(declarations.map(({ name, flag }) => [name, flag]));
  for (const name of described) others.delete(name);
  const count = [...others.values()].reduce(
    (sum, { keys = [], options = [] }) => sum + 1 + keys.length + options.length,
    0,
  );
  if (count <= FEW_NAMES) return undefined;
  // A choice of stages starts at the first of them, which changes when a stage is added before it.
  return { described, alwaysSaved: namesOf(unkeyed).filter((name) => others.has(name)) };
}
