/**
 * Changes of meaning, numbered from 1. Each runs once on a save made before it, and edits the values
 * in place. They are by today's names, along with any flags that the game has since dropped.
 */
// oxlint-disable-next-line typescript/no-explicit-any -- old values have shapes that today's types do not know
export type Migrations = Readonly<Record<number, (flags: Record<string, any>) => void>>;

export function latestMigration(migrations: Migrations): number {
  return Math.max(0, ...Object.keys(migrations).map(Number));
}
