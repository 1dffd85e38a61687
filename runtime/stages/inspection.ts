// An inspection is a zod check that needs to know the project, such as its flags or its languages. It
// does nothing until `bind.ts` binds its schema to a project.

import * as z from 'zod/mini';
import type { $ZodCheck, ParsePayload } from 'zod/v4/core';
import type { Sheet } from '../drawing/sprites.ts';
import type { FlagView } from '../flags/view.ts';
import type { Project } from '../project/project.ts';
import type { Resources } from '../assets/resources.ts';
import type { Fault } from '../faults/fault.ts';
import type { Path } from './wording.ts';

/** Where `link.ts` keeps the files that one screen's data links to. */
export interface Links {
  resources: Resources;
  sheets: Map<string, Sheet>;
  /** Loads that a check has started. The data is to be checked again after them. */
  pending: Promise<unknown>[];
  /** By kind and file. An entry is empty while its file is loading. */
  results: Map<string, { data?: unknown; problem?: string }>;
  /** By source file, for the fingerprint. */
  contents: [file: string, data: unknown][];
  faults: Fault[];
}

/** What an inspection is given to work with. */
export interface Inspector {
  project: Project;
  /** The flags of a new game, for finding out whether a flag exists. */
  flags: FlagView;
  file: string;
  /** Only `gameflag check` wants them: a warning must not keep a stage from loading. */
  wantsWarnings: boolean;
  links: Links;
  /** What `ref.key(field)` can name, as written: the rows of that table, and the file's own `field` over them. */
  entriesOf(field: string): Record<string, unknown>;
}

export type Report = (path: Path, message: string, isWarning?: boolean) => void;
type Inspection<Value> = (value: Value, report: Report, inspector: Inspector, payload: ParsePayload) => void;

export function inspection<Value>(inspect: Inspection<Value>): $ZodCheck<Value> {
  return Object.assign(
    z.check(() => {}),
    { inspect },
  );
}

export function bindInspection(check: $ZodCheck, inspectorNow: () => Inspector | undefined): $ZodCheck {
  const { inspect } = check as { inspect?: Inspection<unknown> };
  if (!inspect) return check;
  return z.check((payload): void => {
    const inspector = inspectorNow();
    if (!inspector) return;
    const { value, issues } = payload;
    const report: Report = (path, message, isWarning): void => {
      if (isWarning && !inspector.wantsWarnings) return;
      issues.push({
        code: 'custom',
        input: value,
        path: [...path],
        message,
        params: { isWarning },
        continue: true,
      });
    };
    inspect(value, report, inspector, payload);
  });
}
