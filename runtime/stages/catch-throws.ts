// An author's `refine` or `transform` may throw on a value that it did not expect. These wrappers turn
// the error into an issue, so that it is reported at that value's line, beside the file's other faults.

import * as z from 'zod/mini';
import { $ZodAsyncError, type $ZodCheck, type ParsePayload } from 'zod/v4/core';
import { definitionOf, runCheck } from './zod-internals.ts';

export type Transform = (value: unknown, payload: ParsePayload) => unknown;

function runOrReport(payload: ParsePayload, run: () => unknown): unknown {
  try {
    const result = run();
    if (result instanceof Promise) throw new $ZodAsyncError();
    return result;
  } catch (error) {
    const message = `the schema threw an error on this value: ${(error as Error)?.message ?? error}`;
    payload.issues.push({ code: 'custom', input: payload.value, message });
    return payload.value;
  }
}

export function catchingCheck(check: $ZodCheck): $ZodCheck {
  const { when } = definitionOf(check);
  return z.check((payload) => void runOrReport(payload, () => runCheck(check, payload)), { when } as never);
}

export function catchingTransform(transform: Transform): Transform {
  return (value, payload) => runOrReport(payload, () => transform(value, payload));
}
