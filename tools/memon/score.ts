import type { TempoChange } from '../../runtime/kits/charts/tempo.ts';
import type { Path } from '../../runtime/stages/json.ts';

/** A song's charts with times in beats. Every version of memon is read into this. */
export interface Score {
  title?: string;
  artist?: string;
  audio?: string;
  charts: {
    name: string;
    level?: number;
    offsetMs: number;
    tempo: TempoChange[];
    notes: { beat: number; length: number; panel: number; path: Path }[];
  }[];
}
