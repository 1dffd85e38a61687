import type { FieldStage } from './stage.ts';

export type Path = (string | number)[];
type AnyStep = Record<string, unknown>;

function* stepsOfBlock(block: unknown, path: Path): Generator<[AnyStep, Path]> {
  for (const [i, step] of (Array.isArray(block) ? (block as AnyStep[]) : []).entries()) {
    yield [step, [...path, i]];
    // An answer has a `do` as a step does, so `choose` and `pick` are walked like blocks.
    for (const key of ['do', 'else', 'choose', 'pick']) yield* stepsOfBlock(step[key], [...path, i, key]);
  }
}

/** Every step of every event, however deep, with its path in the stage. */
export function* stepsIn({ events }: FieldStage): Generator<[AnyStep, Path]> {
  for (const [name, event] of Object.entries(events)) yield* stepsOfBlock(event.do, ['events', name, 'do']);
}
