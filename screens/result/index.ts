// How a game went. The caller sets `score`, `won` and `medal`; the stage says what else to list.

import {
  defineScreen,
  ease,
  type Graphics,
  lerp,
  ref,
  sequence,
  type Steps,
  type Text,
  tween,
  wait,
} from 'gameflag';
import * as z from 'zod';
import { sharedAssets } from '../_shared/assets.ts';
import { groupDigits } from '../_shared/digits.ts';
import { medal, MEDALS, score, won } from '../_shared/flags.ts';
import { palette } from '../_shared/palette.ts';
import { createPrompts } from '../_shared/prompts.ts';
import { drawSeascape } from '../_shared/seascape.ts';
import { layOutResult, type ResultLayout } from './layout.ts';
import { words } from './words.ts';

const MOST_ROWS = 7;
const MOST_PARTS = 4;
const COUNT_FRAMES = 60;
const FRAMES_PER_TICK = 4;
const shadow = palette.ink;

const line = z.object({
  label: ref.text().describe('What the row is called.'),
  flag: ref.flag().describe('The flag whose value it shows.'),
});
const threshold = z.union([z.int().min(0), ref.flag()]).optional();

export default defineScreen({
  title: 'Results',
  upright: true,
  touchControls: false,
  flags: { score, won, medal },
  stage: z.object({
    headings: z
      .object({
        won: ref.text().describe('Shown when the `won` flag is set.'),
        lost: ref.text().describe('Shown when it is not.'),
        gaveUp: z
          .object({ if: ref.flag(), text: ref.text() })
          .optional()
          .describe('Shown in place of `lost` if this flag is set, or above 0.'),
      })
      .describe('The large words at the top. About 20 letters fit, or 10 in Japanese.'),
    rows: z.array(line).max(MOST_ROWS).describe('The lines above the score.'),
    parts: z
      .array(line)
      .max(MOST_PARTS)
      .default([])
      .describe('What the score is made of. Left out if all are 0.'),
    medals: z
      .object({ bronze: threshold, silver: threshold, gold: threshold })
      .optional()
      .describe(
        'The score that each takes, or a flag that holds it. With none for bronze, any win earns it.',
      ),
  }),
  assets: {
    ...sharedAssets,
    medals: { file: 'art/medals.png', grid: [48, 48] },
    tally: '../_shared/sound/tally.wav',
    record: '../_shared/sound/record.wav',
  },

  main(context) {
    const { flags, stage, input, viewport, readFlag, localize, sound, music, back } = context;
    music('theme');
    const prompts = createPrompts(context, { confirm: words.next });
    const hasParts = stage.parts.some(({ flag }) => readFlag(flag));
    const rows = [
      ...stage.rows.map(({ label, flag }) => ({
        label,
        value: wordsFor(readFlag(flag)),
        color: palette.white,
      })),
      ...(hasParts ? stage.parts : []).map(({ label, flag }) => ({
        label,
        value: `+${groupDigits(Number(readFlag(flag)))}`,
        color: palette.lemon,
      })),
    ];
    const { gaveUp } = stage.headings;
    const lossHeading = gaveUp && readFlag(gaveUp.if) ? gaveUp.text : stage.headings.lost;
    const heading = flags.won ? stage.headings.won : lossHeading;

    /** What it would take to earn the next medal, or `''`. */
    function nextMedal(): string {
      const next = MEDALS[MEDALS.indexOf(flags.medal) + 1];
      if (!stage.medals || !next || next === 'none') return '';
      const from = stage.medals[next];
      if (from === undefined) return next === 'bronze' ? localize(words.winForBronze) : '';
      const missing = Number(typeof from === 'string' ? readFlag(from) : from) - flags.score;
      return missing > 0 ? localize(words.nextMedal[next], { points: groupDigits(missing) }) : '';
    }

    const shown = { heading: 0, rows: 0, score: 0, medal: 0 };
    const finished = { heading: 1, rows: rows.length, score: flags.score, medal: 1 };
    let counted = false;
    const count = sequence(function* (): Steps {
      yield* tween(shown, { heading: finished.heading }, 24, ease.overshoot);
      for (let row = 1; row <= rows.length; row++) {
        sound('move');
        yield* tween(shown, { rows: row }, 10, ease.out);
      }
      for (let frame = FRAMES_PER_TICK; frame <= COUNT_FRAMES && flags.score > 0; frame += FRAMES_PER_TICK) {
        const share = frame / COUNT_FRAMES;
        sound('tally', { pitch: 1 + share / 2 });
        yield* tween(shown, { score: flags.score * share }, FRAMES_PER_TICK, ease.linear);
      }
      if (flags.medal !== 'none') {
        yield* wait(12);
        sound('record');
        yield* tween(shown, { medal: 1 }, 20, ease.overshoot);
      }
      counted = true;
    });

    function drawScore(g: Graphics, { total, textSize: size }: ResultLayout): void {
      const { x: left, y } = total;
      const right = left + total.width;
      g.rect(left, y, right - left, 1, palette.slate);
      g.text(words.score, right, y + 6, { size, align: 'right', color: palette.silver });
      g.text(groupDigits(shown.score), right, y + 24, {
        size: 32,
        align: 'right',
        color: palette.lemon,
        shadow,
      });
      if (counted) g.text(nextMedal(), g.width / 2, y + 66, { size, align: 'center', color: palette.sand });
      if (flags.medal === 'none' || shown.medal === 0) return;
      g.sprite('medals', left + 24, y + 34, { frame: MEDALS.indexOf(flags.medal) - 1, scale: shown.medal });
      g.text(words[flags.medal], left + 56, y + 16, {
        size,
        color: palette.sand,
        alpha: Math.min(1, shown.medal),
      });
    }

    /** The final figures at once: a count that changed in every frame would be read out in every frame. */
    function announce(g: Graphics): void {
      g.announce(heading);
      for (const { label, value } of [...rows, { label: words.score, value: groupDigits(flags.score) }]) {
        g.announce(label);
        g.announce(value);
      }
      if (flags.medal !== 'none') g.announce(words[flags.medal]);
      g.announce(nextMedal());
    }

    return {
      update() {
        if (!counted) count.update();
        if (!input.pressed('confirm') && !input.pressed('cancel') && !input.pointer.pressed) return;
        sound('confirm');
        // The first press only hurries the count, so that a player still firing does not miss the result.
        if (counted) back({ fade: true });
        Object.assign(shown, finished);
        counted = true;
      },
      draw(g) {
        drawSeascape(g);
        if (!flags.won) g.rect(0, 0, g.width, g.height, palette.night, { alpha: 0.55 });
        const layout = layOutResult(viewport, rows.length, nextMedal() !== '');
        const { panel, textSize: size } = layout;
        g.text(heading, g.width / 2, lerp(-60, layout.headingY, shown.heading), {
          size: layout.headingSize,
          align: 'center',
          color: flags.won ? palette.gold : palette.silver,
          shadow,
        });
        g.nineSlice('panel', panel.x, panel.y, panel.width, panel.height);
        rows.slice(0, Math.ceil(shown.rows)).forEach(({ label, value, color }, row) => {
          const alpha = Math.min(1, shown.rows - row);
          const { x, y, width } = layout.rows[row];
          g.text(label, x - 12 * (1 - alpha), y, { size, color: palette.silver, alpha });
          g.text(value, x + width, y, { size, align: 'right', color, alpha });
        });
        drawScore(g, layout);
        prompts.draw(g);
        announce(g);
      },
    };
  },
});

function wordsFor(value: unknown): Text {
  if (typeof value === 'boolean') return value ? words.yes : words.no;
  return typeof value === 'number' ? groupDigits(value) : String(value);
}
