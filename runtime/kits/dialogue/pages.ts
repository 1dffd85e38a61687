// Where a long line turns its pages, and when each letter is typed. Both steer the game, so nothing here is measured.

import { WIDE } from '../../text/clusters.ts';
import { BREAK, lineEnd, SPACE, type SizedLetter } from '../../text/letters.ts';
import type { Wording } from './wording.ts';

export interface PageRoom {
  /** The width of a line. */
  ems: number;
  lines: number;
}

export interface Page {
  /** Positions among the wording's letters. `to` is the first of the next page. */
  from: number;
  to: number;
  /** When each letter appears, in beats. A beat is the time that one narrow letter takes. */
  times: number[];
  duration: number;
}

const END_OF_SENTENCE = /[.!?…。！？؟।\n]["'”’»」』）)\s]*$/;
/** In letters. */
const LONGEST_ENDING = 5;

function pageEnd(letters: readonly SizedLetter[], from: number, { ems, lines }: PageRoom): number {
  let end = from;
  for (let line = 0; line < lines && end < letters.length; line++) end = lineEnd(letters, end, ems);
  while (end < letters.length && SPACE.test(letters[end].text)) end++;
  if (end === letters.length) return end;
  const before = (at: number): string =>
    letters.slice(Math.max(from, at - LONGEST_ENDING), at).reduce((all, { text }) => all + text, '');
  // A page that is half full may end early: after a sentence or, in a script such as Thai, at a space.
  for (const ending of [END_OF_SENTENCE, /[\s、，]$/]) {
    for (let at = end; at > (from + end) / 2; at--) {
      const { breakBefore, text } = letters[at];
      if (breakBefore >= BREAK.betweenWords && !SPACE.test(text) && ending.test(before(at))) return at;
    }
  }
  return end;
}

/** Milliseconds of pause before each offset of the stand-in. */
function pausesOf({ runs }: Wording): { at: number; pause: number }[] {
  let at = 0;
  return runs.flatMap(({ text, standIn = text, pause }) => {
    at += standIn.length;
    return pause ? { at, pause } : [];
  });
}

/** `speed` is the author's, in beats a second, so that a pause lasts as long as it says. */
export function pageFrom(wording: Wording, from: number, room: PageRoom, speed: number): Page {
  const { letters, standIn } = wording;
  const to = pageEnd(letters, from, room);
  const pauses = pausesOf(wording).filter(({ at }) => from === 0 || at >= letters[from].at);
  let time = 0;

  function pauseUpTo(offset: number): void {
    while (pauses[0]?.at <= offset) time += (pauses.shift()!.pause * speed) / 1000;
  }

  const times = letters.slice(from, to).map(({ text, at }): number => {
    pauseUpTo(at);
    for (const unit of text.split('')) time += WIDE.test(unit) ? 2 : 1;
    return time;
  });
  if (to === letters.length) pauseUpTo(standIn.length);
  return { from, to, times, duration: time };
}

/** The first letter of the page that holds this one, counting pages from the start. */
export function startOfPageAt({ letters }: Wording, letter: number, room: PageRoom): number {
  for (let from = 0; ;) {
    const to = pageEnd(letters, from, room);
    if (to > letter || to === letters.length) return from;
    from = to;
  }
}
