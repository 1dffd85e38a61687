// Moves a step in time. A pattern has no times, only waits, so this reorders the steps and changes the waits
// between them until every other step happens when it did.

import type { Path } from '../../../runtime/stages/json.ts';
import type { JsonEdit } from '../shared/json-edits.ts';
import type { Clip } from './schedule.ts';

export interface Retiming {
  edits: JsonEdit[];
  /** Where the step is afterwards. */
  index: number;
}

const isWait = ({ name }: Clip): boolean => name === 'wait';
const endOf = (clip: Clip | undefined): number => (clip ? clip.start + clip.length : 0);

/** Steps run one after another, so one cannot start in the middle of another. With `ripples`, none is overtaken. */
export function nearestStart(clips: readonly Clip[], moved: Clip, wanted: number, ripples: boolean): number {
  const others = clips.filter((clip) => clip !== moved && !isWait(clip));
  if (ripples) return Math.max(wanted, endOf(others.findLast(({ index }) => index < moved.index)));
  const host = others.find((clip) => clip.start < wanted && wanted < endOf(clip));
  return Math.max(0, !host ? wanted : wanted - host.start < host.length / 2 ? host.start : endOf(host));
}

/** Makes the waits before each step add up to its gap. Those that already do are left as they are. */
function fitWaits(path: Path, list: Clip[], starts: Map<Clip, number>, joined: Clip | undefined): JsonEdit[] {
  const edits: JsonEdit[] = [];
  let now = 0;
  for (const [clip, start] of starts) {
    const at = list.includes(clip) ? list.indexOf(clip) : list.length;
    const first = list.slice(0, at).findLastIndex((each) => !isWait(each)) + 1;
    const waits = list.slice(first, at);
    const gap = Math.max(0, start - now);
    now += gap + clip.length;
    if (waits.reduce((sum, { length }) => sum + length, 0) === gap && !waits.includes(joined!)) continue;
    const kept = gap > 0 ? 1 : 0;
    edits.push(...waits.slice(kept).map(() => ({ remove: [...path, first + kept] })));
    if (kept)
      edits.push(
        waits[0]
          ? { set: [...path, first, 'wait'], to: gap }
          : { insert: [...path, first], value: { wait: gap } },
      );
    list.splice(first, waits.length, ...(kept ? [{ ...clip, name: 'wait' }] : []));
  }
  return edits;
}

/** With `ripples`, all later steps move by as much. Otherwise they move only if the step has no room before them. */
export function retime(
  path: Path,
  clips: readonly Clip[],
  moved: Clip,
  wanted: number,
  ripples: boolean = false,
): Retiming {
  const start = nearestStart(clips, moved, wanted, ripples);
  const others = clips.filter((clip) => clip !== moved && !isWait(clip));
  const isBefore = (clip: Clip): boolean =>
    ripples || (clip.start === start && clip.length === 0) ? clip.index < moved.index : clip.start < start;
  const [before, after] = [others.filter(isBefore), others.filter((clip) => !isBefore(clip))];
  const list = [...clips];
  const edits: JsonEdit[] = [];
  const hasOvertaken = before.length !== others.filter(({ index }) => index < moved.index).length;
  if (hasOvertaken) {
    list.splice(moved.index, 1);
    const to = list.indexOf(before.at(-1)!) + 1;
    list.splice(to, 0, moved);
    edits.push({ move: [...path, moved.index], to });
  }
  // A wait at the very end is kept by treating the end as one more step.
  const last = clips.at(-1)!;
  const end = isWait(last) ? [{ ...last, name: '', start: endOf(last), length: 0 }] : [];
  const shift = ripples
    ? start - moved.start
    : Math.max(0, start + moved.length - ([...after, ...end][0]?.start ?? Infinity));
  const starts = new Map<Clip, number>([
    ...before.map((clip) => [clip, clip.start] as const),
    [moved, start],
    ...[...after, ...end].map((clip) => [clip, clip.start + shift] as const),
  ]);
  const joined = hasOvertaken ? clips[moved.index + 1] : undefined;
  edits.push(...fitWaits(path, list, starts, joined));
  // Waits that the step has left behind at the end hold nothing back.
  while (end.length === 0 && isWait(list.at(-1)!) && list.pop())
    edits.push({ remove: [...path, list.length] });
  return { edits, index: list.indexOf(moved) };
}

/** Adds a step that starts at a time. */
export function addAt(path: Path, clips: readonly Clip[], added: Clip, wanted: number): Retiming {
  const clip = { ...added, index: clips.length, start: endOf(clips.at(-1)) };
  const { edits, index } = retime(path, [...clips, clip], clip, wanted);
  return { edits: [{ insert: [...path, clips.length], value: clip.step }, ...edits], index };
}
