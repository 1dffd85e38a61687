// Searches the JSON of stages, before any schema is applied, for names that flags and saves depend on.

/** The keys, at any depth, of the objects that have `[mark]: true`. */
function keysMarked(value: unknown, mark: string): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    ...(child?.[mark] === true ? [key] : []),
    ...keysMarked(child, mark),
  ]);
}

/** Each key in any stage whose object has `[mark]: true`, as `screen/stage/key`. */
export function namesMarked(stageValues: ReadonlyMap<string, unknown>, mark: string): string[] {
  return [
    ...new Set(
      [...stageValues].flatMap(([place, value]) => keysMarked(value, mark).map((key) => `${place}/${key}`)),
    ),
  ];
}

/** The texts, at any depth, that are given under `key`. */
export function textsUnder(value: unknown, key: string): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, child]) =>
    name === key && typeof child === 'string' ? child : textsUnder(child, key),
  );
}
