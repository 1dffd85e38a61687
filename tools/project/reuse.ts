export type Reuse<Value> = (owner: object, inputs: readonly unknown[], make: () => Value) => Value;

/** Gives what it last made for an owner, if each of the inputs is the same as then. */
export function createReuse<Value>(): Reuse<Value> {
  const kept = new WeakMap<object, { inputs: readonly unknown[]; value: Value }>();
  return (owner, inputs, make): Value => {
    const last = kept.get(owner)?.inputs;
    if (last?.length !== inputs.length || last.some((input, i) => input !== inputs[i]))
      kept.set(owner, { inputs, value: make() });
    return kept.get(owner)!.value;
  };
}
