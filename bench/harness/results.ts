/** Lower is better. */
export interface Result {
  case: string;
  subject: string;
  value: number;
  unit: string;
  /** The lowest and highest of the rounds, of which `value` is the median. */
  spread?: [number, number];
  /** For a peer that was timed with several techniques, the fastest one. */
  way?: string;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function summary(rounds: number[]): Pick<Result, 'value' | 'spread'> {
  return {
    value: rounded(median(rounds)),
    spread: [rounded(Math.min(...rounds)), rounded(Math.max(...rounds))],
  };
}
