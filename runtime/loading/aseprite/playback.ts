// The order in which Aseprite plays a tag's frames.

import type { Tag } from './schema.ts';

/** Drawing searches an animation from its start, so one that is unrolled must stay short. */
export const MAX_UNROLLED = 4096;

function holds(outer: Tag, inner: Tag): boolean {
  return outer.from <= inner.from && inner.to <= outer.to && inner.to - inner.from < outer.to - outer.from;
}

/**
 * The timeline's frames for all of the tag's repeats or, if it has no count, for one loop. Those of `tags` that
 * lie inside it play by their own direction and count. Undefined if that adds more than `MAX_UNROLLED` frames.
 */
export function framesPlayed(tag: Tag, tags: readonly Tag[]): number[] | undefined {
  const played: number[] = [];
  const most = MAX_UNROLLED + 2 * (tag.to - tag.from);

  /** A tag inside one that is running backward is mirrored too. */
  function play(current: Tag, outerStep: number): void {
    const { from, to, direction, repeat } = current;
    const inside = tags
      .filter((each) => holds(current, each))
      .toSorted((a, b) => b.to - b.from - (a.to - a.from));
    const bounces = direction.startsWith('pingpong') && from < to;
    let step = direction.endsWith('reverse') ? -outerStep : outerStep;
    // Each way of a ping-pong counts as one time, and the frame that it turns on shows only once.
    for (let time = 0; time < (repeat || (bounces ? 2 : 1)); time++) {
      let frame = (step > 0 ? from : to) + (bounces && time > 0 ? step : 0);
      for (; frame >= from && frame <= to && played.length <= most; frame += step) {
        const inner = inside.find((each) => frame === (step > 0 ? each.from : each.to));
        if (inner) {
          play(inner, step);
          frame = step > 0 ? inner.to : inner.from;
        } else played.push(frame);
      }
      if (played.length > most) return;
      if (bounces) step = -step;
    }
  }

  play(tag, 1);
  if (played.length > most) return undefined;
  const turnsOnFirst = !tag.repeat && tag.direction.startsWith('pingpong') && played.length > 1;
  return turnsOnFirst ? played.slice(0, -1) : played;
}
