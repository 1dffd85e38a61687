// How faults in a JSON file are put into words. A page starts with the plain wording below, and fetches
// the full one, with its advice and suggestions, only when a file has a fault.

import type { ParseError } from 'jsonc-parser';
import type { $ZodIssue, $ZodRawIssue } from 'zod/v4/core';

/** The keys and list positions that lead from the top of a file to one value. */
export type Path = readonly PropertyKey[];

/** A fault whose line and column have not been looked up yet. */
export interface UnplacedFault {
  path: Path;
  /** Underline the key at `path`, and not its value. */
  part?: 'key';
  isWarning?: boolean;
  /** A function, because a suggestion costs a search, and not every fault is shown. */
  message(): string;
}

export interface Wording {
  explainSyntax(text: string, error: ParseError): string;
  /** zod's error map. Where it returns nothing, zod's own message is used. */
  wordIssue?(issue: $ZodRawIssue): string | undefined;
  explain(issues: $ZodIssue[]): UnplacedFault[];
}

export const PLAIN_WORDING: Wording = {
  explainSyntax: () => 'this is not valid JSON',
  explain: (issues) => issues.map(({ path, message }) => ({ path, message: () => message })),
};
