import type { ConvertRequest } from '../project/convert-request.ts';

export interface Converter {
  /** What a schema's `linkedFile` asks for, such as "map". */
  kind: string;
  /** For a message: "a Tiled map (.tmx, .tmj)". */
  about: string;
  /** Names of files that only this converter reads. A build never ships them. */
  sources: RegExp;
  accepts(file: string, bytes: Uint8Array): boolean;
  /** How the name ends of a file that holds settings for all the sources in its folder and below. */
  settingsEnding?: string;
  /** Resolves to plain JSON data. Throws faults. `settings` are the nearest files of settings. */
  convert(request: ConvertRequest, settings: readonly string[]): Promise<unknown>;
  /** Draws converted data as a PNG. `read` takes a path as the data gives it. */
  preview?(data: never, read: (path: string) => Uint8Array): Promise<Uint8Array>;
}
