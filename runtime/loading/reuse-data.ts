// Rollback enters a screen again for every line that it goes back, and checking a long script takes seconds.
// So a game with rollback keeps the last screen's data. It is used again only if reading the files would give
// the same: none has been edited, and the screen has not changed the objects that it was handed.

import type { Resources } from '../assets/resources.ts';
import type { Place } from '../project/places.ts';
import type { Project } from '../project/project.ts';

interface Request {
  project: Project;
  resources: Resources;
  place: Place;
  screen: unknown;
}

interface Kept {
  request: Request;
  data: unknown;
  /** Each asks for a file again, which also keeps it from being freed, and says whether it is the same. */
  files: (() => boolean)[];
  isUntouched(): boolean;
}

/** Each runner has its own resources, so no two games share data. */
const lastOf = new WeakMap<Resources, Kept>();

function contentsOf(value: object): unknown[] {
  if (value instanceof Map) return [...value.keys(), ...value.values()];
  return Symbol.iterator in value
    ? [...(value as Iterable<unknown>)]
    : [...Object.keys(value), ...Object.values(value)];
}

/** Returns a function that says whether all that can be reached from `root` is still as it is now. */
function watch(root: object): () => boolean {
  const before = new Map([[root, contentsOf(root)]]);
  for (const contents of before.values())
    for (const inner of contents)
      if (typeof inner === 'object' && inner !== null && !before.has(inner))
        before.set(inner, contentsOf(inner));
  return () =>
    [...before].every(([value, contents]): boolean => {
      const now = contentsOf(value);
      return now.length === contents.length && now.every((inner, i) => Object.is(inner, contents[i]));
    });
}

function isSame(a: Request, b: Request): boolean {
  return (
    a.project === b.project &&
    a.screen === b.screen &&
    a.place.screen === b.place.screen &&
    a.place.stage === b.place.stage
  );
}

export async function reuseData<Data extends { stage: unknown; tables: unknown; stageLists: unknown }>(
  request: Request,
  read: (resources: Resources) => Promise<Data>,
): Promise<Data> {
  const { resources } = request;
  const last = lastOf.get(resources);
  if (last && isSame(last.request, request) && last.files.every((isKept) => isKept()) && last.isUntouched())
    return last.data as Data;

  const files: Kept['files'] = [];
  const noting =
    <Value>(load: (file: string) => Promise<Value>) =>
    (file: string): Promise<Value> => {
      const loading = load(file);
      files.push(() => load(file) === loading);
      return loading;
    };
  const { bytes, picture, sound } = resources;
  const data = await read({
    ...resources,
    bytes: noting(bytes),
    picture: noting(picture),
    sound: noting(sound),
  });
  lastOf.set(resources, {
    request,
    data,
    files,
    isUntouched: watch([data.stage, data.tables, data.stageLists]),
  });
  return data;
}
