import type { FaultError } from '../faults/fault.ts';
import { PLAIN_WORDING, type Wording } from './wording.ts';

/** Downloads the full wording. Resolves to the plain one if the download fails. */
export function fetchWording(): Promise<Wording> {
  return import('./full-wording.ts').then(
    (module) => module.FULL_WORDING,
    () => PLAIN_WORDING,
  );
}

/** Runs `read` with the plain wording. If it throws faults, runs it again with the full wording. */
export async function withWordedFaults<Result>(read: (wording: Wording) => Promise<Result>): Promise<Result> {
  try {
    return await read(PLAIN_WORDING);
  } catch (error) {
    if (!(error as Partial<FaultError>)?.faults) throw error;
    return read(await fetchWording());
  }
}
