import type { ParseArgsConfig } from 'node:util';

/**
 * A command's working folder, standard output (`print`) and standard error (`complain`). A test passes its
 * own.
 */
export interface Terminal {
  cwd: string;
  print(text: string): void;
  complain(text: string): void;
  /** Resolves to what a person types, or to nothing at the end of input. Absent if nobody is at the keys. */
  ask?(prompt: string): Promise<string | undefined>;
}

export type Option = NonNullable<ParseArgsConfig['options']>[string] & {
  about: string;
  /** What stands for its value in the help, such as `FILE`. */
  value?: string;
};

export type OptionValues = Record<string, string | boolean | string[] | undefined>;

export interface Command {
  about: string;
  /** Names of the arguments that it takes: `DIR` is needed, `[FILE]` optional, and `[FILES...]` any number. */
  arguments?: string[];
  options?: Record<string, Option>;
  /** Resolves to the exit code, or to nothing for 0. Whatever it throws is printed, with exit code 1. */
  run(args: string[], options: OptionValues, terminal: Terminal): Promise<number | void>;
}

/** The value of an option that takes a whole number. */
export function wholeNumber(options: OptionValues, name: string, fallback: number): number {
  const typed = options[name];
  if (typed === undefined) return fallback;
  if (!/^\d{1,15}$/.test(String(typed))) throw new Error(`--${name} takes a whole number, not "${typed}"`);
  return Number(typed);
}
