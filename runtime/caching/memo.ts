interface Store<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a map holds for a key. It is made and stored the first time. */
export function memo<Key, Value>(store: Store<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  if (!store.has(key)) store.set(key, make());
  return store.get(key)!;
}
