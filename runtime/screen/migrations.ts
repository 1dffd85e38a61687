/**
 * Changes of meaning, numbered from 1. Each runs once on a save made before it, and edits the values
 * in place. They have the names of the release that brought it, along with any flags dropped by then.
 */
// oxlint-disable-next-line typescript/no-explicit-any -- old values have shapes that today's types do not know
export type Migrations = Readonly<Record<number, (flags: Record<string, any>) => void>>;

export function latestMigration(migrations: Migrations): number {
  return Math.max(0, ...Object.keys(migrations).map(Number));
}
