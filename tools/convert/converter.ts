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

export interface Converter {
  /** What a schema's `linkedFile` asks for, such as "map". */
  kind: string;
  /** For a message: "a Tiled map (.tmx, .tmj)". */
  about: string;
  /** Names of files that only this converter reads. A build never ships them. */
  sources: RegExp;
  accepts(file: string, bytes: Uint8Array): boolean;
  /** Resolves to plain JSON data. Throws faults. */
  convert(request: ConvertRequest): Promise<unknown>;
  /** Draws converted data as a PNG. `read` takes a path as the data gives it. */
  preview?(data: never, read: (path: string) => Uint8Array): Promise<Uint8Array>;
}
