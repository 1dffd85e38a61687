// What a screen with fights offers to `gameflag battle`. The command knows no rules of its own.

export interface BattleSimulator {
  /** The names that the command line may use. */
  tactics: readonly string[];
  members: readonly string[];
  items: readonly string[];
  /** Writes the changes to the flags, and describes the party that results, a line for each member. */
  setParty(changes: {
    /** In place of the present members. */
    members?: readonly string[];
    /** For every member who is not in `levels`. */
    level?: number;
    levels: Readonly<Record<string, number>>;
    worn: readonly { member: string; item: string }[];
    /** In place of the present items. */
    items?: Readonly<Record<string, number>>;
  }): string[];
  /** Plays the stage once, from the flags as they are. It tells `log` what happens, line by line. */
  fight(options: { tactics: string; mostTurns: number; log?(line: string): void }): {
    outcome: 'won' | 'lost' | 'unfinished';
    turns: number;
    /** How much less the party has than it began with. */
    spent: { health: number; points: number; items: Record<string, number> };
  };
}
