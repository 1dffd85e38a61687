// A check on a value that needs to know the game: its flags, or its languages. Like a reference, it
// rides on the schema, and runs once the schema is bound to a project.

import { type $ZodCheck, _check, type ParsePayload } from 'zod/v4/core';
import type { Sheet } from '../drawing/sprites.ts';
import type { FlagView } from '../flags/view.ts';
import type { Project } from '../project/project.ts';
import type { Resources } from '../assets/resources.ts';
import type { Fault } from '../faults/fault.ts';
import type { Path } from './json.ts';

/** Where `link.ts` keeps the files that one screen's data links to. */
export interface Links {
  resources: Resources;
  sheets: Map<string, Sheet>;
  /** Loads that a check has started. The data is to be checked again after them. */
  pending: Promise<unknown>[];
  results: Map<string, { data?: unknown; problem?: string }>;
  /** By source file, for the fingerprint. */
  contents: [file: string, data: unknown][];
  faults: Fault[];
}

export interface Inspector {
  project: Project;
  /** A scratch copy, for asking what a flag holds. */
  flags: FlagView;
  file: string;
  /** Only `gameflag check` wants them: a warning must not keep a stage from loading. */
  wantsWarnings: boolean;
  links: Links;
}

export type Report = (path: Path, message: string, isWarning?: boolean) => void;
type Inspection<Value> = (value: Value, report: Report, inspector: Inspector, payload: ParsePayload) => void;

export function inspection<Value>(inspect: Inspection<Value>): $ZodCheck<Value> {
  return Object.assign(
    _check(() => {}),
    { inspect },
  );
}

export function bindInspection(check: $ZodCheck, inspector: Inspector): $ZodCheck {
  const { inspect } = check as { inspect?: Inspection<unknown> };
  if (!inspect) return check;
  return _check((payload): void => {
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
