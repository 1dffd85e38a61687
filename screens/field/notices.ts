// Short news at the top of the view, one piece at a time. It waits while a script runs, and stops nobody.

import { clamp, type Graphics, type Text } from 'gameflag';
import { drawPanel } from '../_shared/look.ts';
import { DONE, questLog } from '../_shared/quests.ts';
import type { Field } from './context.ts';

interface Notice {
  text: Text;
  values?: Record<string, Text | number>;
  detail?: Text;
  /** The quest that it tells of. */
  quest?: string;
}

export interface Notices {
  post(text: Text, values?: Notice['values']): void;
  /** Call once a frame while the hero is free. Says whether a quest's news has just been counted as read. */
  update(): boolean;
  draw(g: Graphics, top: number): void;
}

const SHOWN_FRAMES = 180;
/** A quest's news that has been up for this long is not shown again after a door, a battle or a load. */
const READ_FRAMES = 60;
const SLIDE_FRAMES = 8;
const SLIDE = 12;
const MOST_WAITING = 20;
const WIDEST = 420;
const PADDING = 12;

export function createNotices(field: Field): Notices {
  const { flags, localize } = field;
  const { words, look, quests } = field.tables;
  const waiting: Notice[] = [];
  let shown: Notice | undefined;
  let age = 0;

  /** Which quests have news is in the flags, so that none is lost by leaving the map. */
  function questNews(): Notice | undefined {
    const key = Object.keys(quests).find((each) => flags.questNews[each] !== 'none');
    if (key === undefined) return undefined;
    const text =
      flags.quests[key] === DONE
        ? words.questDone
        : flags.questNews[key] === 'begun'
          ? words.questBegun
          : words.questAdvanced;
    const detail = questLog(field).find((entry) => entry.key === key)?.text;
    return { text, values: { quest: quests[key].name }, detail, quest: key };
  }

  return {
    post(text, values): void {
      if (waiting.length < MOST_WAITING) waiting.push({ text, values });
    },
    update(): boolean {
      const isStale =
        shown?.quest !== undefined && age >= READ_FRAMES && flags.questNews[shown.quest] !== 'none';
      if (shown && !isStale && ++age < SHOWN_FRAMES) {
        if (age !== READ_FRAMES || shown.quest === undefined) return false;
        flags.questNews[shown.quest] = 'none';
        return true;
      }
      shown = waiting.shift() ?? questNews();
      age = 0;
      return false;
    },
    draw(g, top): void {
      if (!shown) return;
      const heading = localize(shown.text, shown.values);
      const detail = shown.detail === undefined ? '' : localize(shown.detail);
      const wrap = { width: Math.min(WIDEST, g.width - 16) - 2 * PADDING, align: 'center' } as const;
      const sizes = [heading, detail].filter(Boolean).map((line) => g.measure(line, wrap));
      const width = Math.max(0, ...sizes.map((size) => size.width)) + 2 * PADDING;
      const height = sizes.reduce((sum, size) => sum + size.height, 2 * PADDING - 4);
      const y = top - Math.round(g.reducedMotion ? 0 : SLIDE * (1 - clamp(age / SLIDE_FRAMES, 0, 1)));
      const middle = g.width / 2;
      drawPanel(g, look, { x: Math.round(middle - width / 2), y, width, height });
      g.text(heading, middle, y + PADDING - 2, {
        ...wrap,
        color: detail ? look.colors.accent : look.colors.text,
      });
      if (detail)
        g.text(detail, middle, y + PADDING - 2 + (sizes[0]?.height ?? 0), {
          ...wrap,
          color: look.colors.text,
        });
      g.announce(`${heading} ${detail}`.trim());
    },
  };
}
