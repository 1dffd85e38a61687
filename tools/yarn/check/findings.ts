// The faults that checking finds. Their number is capped, as is the search for a likely name, so that a long
// script full of mistakes is refused as quickly as a good one is accepted.

import type { Fault } from '../../../runtime/faults/fault.ts';
import { noSuch } from '../../../runtime/faults/suggest.ts';
import { MAX_FAULTS } from '../syntax/limits.ts';
import type { Span, YarnFile } from '../syntax/tree.ts';
import type { Place } from './program.ts';

export interface Findings {
  errors: Fault[];
  warnings: Fault[];
  refuse(place: Place, message: string): void;
  warn(place: Place, message: string): void;
  /** `no node "Shp"; did you mean "Shop"?` */
  noSuch(what: string, typed: string, known: () => Iterable<string>): string;
}

const MAX_SUGGESTIONS = 20;
const LONGEST_NAME_TO_MATCH = 60;

export function placeOf(file: YarnFile, { start, end }: Span): Place {
  return { file, start, end };
}

export function faultAt({ file, start, end }: Place, message: string): Fault {
  return file.faultAt(start, end - start, message);
}

/** `story.yarn:12` */
export function describePlace(place: Place): string {
  return `${place.file.file}:${faultAt(place, '').line}`;
}

export function createFindings(): Findings {
  const errors: Fault[] = [];
  const warnings: Fault[] = [];
  let suggestions = 0;
  return {
    errors,
    warnings,
    refuse(place, message): void {
      if (errors.length < MAX_FAULTS) errors.push(faultAt(place, message));
    },
    warn(place, message): void {
      if (warnings.length < MAX_FAULTS) warnings.push({ ...faultAt(place, message), isWarning: true });
    },
    noSuch: (what, typed, known): string =>
      noSuch(
        what,
        typed,
        typed.length <= LONGEST_NAME_TO_MATCH && suggestions++ < MAX_SUGGESTIONS ? known() : [],
      ),
  };
}
