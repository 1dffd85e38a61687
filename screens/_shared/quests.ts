// The quests of `stages/_data/quests.json`. The flag `quests.<key>` holds the name of the step that a quest is
// at, so a save outlasts steps that are added or reordered. A quest never goes back by itself.

import { choice, dataFile, evaluateFormula, type Flag, type FlagValues, formula } from 'gameflag';
import { fromTables, ref, table, type Text } from 'gameflag';
import * as z from 'zod';

export const NOT_BEGUN = 'none';
export const DONE = 'done';

const step = z.object({
  text: ref.text().describe('What the log says while the quest is at this step'),
  if: formula('bool').optional().describe('Once this holds, the quest comes to this step by itself'),
});

const quest = z.object({
  name: ref.text().describe('Its heading in the log'),
  steps: z
    .record(z.string(), step)
    .superRefine((steps, { addIssue }) => {
      const names = Object.keys(steps);
      const fault = (message: string, ...path: string[]): void => addIssue({ code: 'custom', path, message });
      if (names.length === 0) fault('a quest needs a step');
      if (names.includes(NOT_BEGUN)) fault(`"${NOT_BEGUN}" means that a quest has not begun`, NOT_BEGUN);
      if (names.slice(0, -1).includes(DONE)) fault(`"${DONE}" finishes a quest, so it comes last`, DONE);
    })
    .describe(`By name, in order. The one called "${DONE}" finishes the quest.`),
});

export type Quest = z.output<typeof quest>;

export const questsFile = dataFile(z.record(z.string(), quest));

export const questFlags: { quests: Flag<Record<string, string>> } = {
  quests: fromTables(({ quests }) => {
    const rows = Object.entries((quests ?? {}) as Record<string, Partial<Quest> | null>);
    const names = rows.flatMap(([, row]) => Object.keys(row?.steps ?? {}));
    return table(Object.keys(quests ?? {}), choice([...new Set([NOT_BEGUN, DONE, ...names])]));
  }),
};

export interface Quests {
  flags: FlagValues<typeof questFlags>;
  tables: { quests: Record<string, Quest> };
}

export interface LogEntry {
  key: string;
  name: Text;
  text: Text;
  /** The texts of the steps before this one. */
  earlier: Text[];
  isDone: boolean;
}

/** A quest with no step called "done" can still be finished by a script. */
export function stepNames({ steps }: Quest): string[] {
  return [...new Set([...Object.keys(steps), DONE])];
}

/** The step that its flag names, or the last one after that whose condition holds. */
export function stepReached({ flags, tables }: Quests, key: string): string {
  const row = tables.quests[key];
  const names = stepNames(row);
  // Looking at the log must not use up the game's dice.
  const scope = { flags, random: (): number => 0.5 };
  const holds = (name: string): boolean => !!evaluateFormula(row.steps[name]?.if ?? false, scope);
  return names.slice(names.indexOf(flags.quests[key]) + 1).findLast(holds) ?? flags.quests[key];
}

/** The quests that have begun, with those that are finished last. */
export function questLog(quests: Quests): LogEntry[] {
  const entries = Object.entries(quests.tables.quests).flatMap(([key, row]): LogEntry[] => {
    const reached = stepReached(quests, key);
    const texts = Object.values(row.steps)
      .slice(0, stepNames(row).indexOf(reached) + 1)
      .map(({ text }) => text);
    if (texts.length === 0) return [];
    return [
      { key, name: row.name, text: texts.at(-1)!, earlier: texts.slice(0, -1), isDone: reached === DONE },
    ];
  });
  return entries.toSorted((a, b) => Number(a.isDone) - Number(b.isDone));
}
