// What the reader of another program's format, such as Tiled's, is given to work with.

import type { Fault } from '../../runtime/faults/fault.ts';

/** Paths have forward slashes. In a project they are from its root. */
export interface ConvertRequest {
  file: string;
  bytes: Uint8Array;
  /** Reads a file whose content goes into the result. A build leaves it out. */
  readSource(file: string): Uint8Array;
  /** Reads a file that the result only points at, such as an image. */
  readAsset(file: string): Uint8Array;
  /** The path by which the result points at that file. */
  pathTo(file: string): string;
  /** Puts a new file beside the result, and returns the path by which the result points at it. */
  emit(extension: string, bytes: Uint8Array): string;
  warn(fault: Fault): void;
}
