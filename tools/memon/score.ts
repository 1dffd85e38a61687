import type { TempoChange } from '../../runtime/kits/charts/tempo.ts';
import type { Path } from '../../runtime/stages/json.ts';

/** What every version of memon comes down to, in beats. */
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
