// The solver's report, as `solve --json` prints it and the editor gets it.

export interface Spot {
  file: string;
  line: number;
}

export interface RouteStep extends Spot {
  text: string;
}

export interface Route {
  /** Each answer's position among its question's options, from 1. */
  choices: number[];
  /** Every decision, the player's or chance's. */
  steps: RouteStep[];
}

export interface DeadEnd extends Route {
  /** Absent if no ending could be reached from the start. */
  lostAfter?: RouteStep;
  /** For a project: a save file that opens there. */
  save?: string;
  /** For one file, if chance has a part: makes `read` roll the same. */
  seed?: number;
}

export interface Ending extends Spot {
  name: string;
  /** Absent if none was found. Unless the report has a doubt, there is none. */
  walkthrough?: Route;
}

export interface Unreached extends Spot {
  kind: 'line' | 'option' | 'event' | 'item' | 'ending';
  text: string;
}

export interface Report {
  verdict: 'proved' | 'stuck' | 'unknown';
  deadEnds: DeadEnd[];
  endings: Ending[];
  /** Empty if there is a doubt. */
  unreached: Unreached[];
  /** Why the verdict is unknown. With another verdict: why it is not known what can never be seen. */
  doubt?: Partial<Spot> & { reason: string };
  assumptions: string[];
  /** How many steps the story has, and how many of them play was seen to reach. */
  progress: { steps: number; reached: number };
}
