import type { Entry } from './entry.ts';

/** An image that a Tiled file names or embeds, as it was read. */
export interface SourceImage {
  entry: Entry;
  /** Absent if it is embedded. */
  file?: string;
  bytes: Uint8Array;
  type: string;
  width: number;
  height: number;
  /** Red, green and blue. */
  clearColor?: number[];
}
