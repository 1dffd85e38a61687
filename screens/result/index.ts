// How a game went. The caller sets `score`, `won` and `medal`; the stage says what else to list.

import {
  defineScreen,
  ease,
  type Graphics,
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

const MOST_ROWS = 7;
const ROW_HEIGHT = 22;
const SCORE_HEIGHT = 76;
const PANEL = { x: 150, width: 340, centreY: 200, padding: 24 };
const COUNT_FRAMES = 60;
const FRAMES_PER_TICK = 4;
const shadow = palette.ink;

const words = {
  score: { en: 'Score', ja: 'スコア' },
  next: { en: 'Continue', ja: 'つぎへ' },
  yes: { en: 'Yes', ja: 'はい' },
  no: { en: 'No', ja: 'いいえ' },
  bronze: { en: 'BRONZE\nmedal', ja: '銅\nメダル' },
  silver: { en: 'SILVER\nmedal', ja: '銀\nメダル' },
  gold: { en: 'GOLD\nmedal', ja: '金\nメダル' },
};

export default defineScreen({
  title: { en: 'Results', ja: 'リザルト' },
  touchControls: false,
  flags: { score, won, medal },
  stage: z.object({
    headings: z
      .object({
        won: ref.text().describe('Shown when the `won` flag is set.'),
        lost: ref.text().describe('Shown when it is not.'),
      })
      .describe('The large words at the top. About 24 letters fit, or 12 in Japanese.'),
    rows: z
      .array(
        z.object({
          label: ref.text().describe('What the row is called.'),
          flag: ref.flag().describe('The flag whose value it shows.'),
        }),
      )
      .max(MOST_ROWS)
      .describe('The lines above the score.'),
  }),
  assets: {
    ...sharedAssets,
    medals: { file: 'art/medals.png', grid: [48, 48] },
    tally: '../_shared/sound/tally.wav',
    record: '../_shared/sound/record.wav',
  },

  main(context) {
    const { flags, stage, input, readFlag, sound, music, back } = context;
    music('theme');
    const prompts = createPrompts(context, { confirm: words.next });
    const rows = stage.rows.map(({ label, flag }) => ({ label, value: wordsFor(readFlag(flag)) }));
    const height = rows.length * ROW_HEIGHT + SCORE_HEIGHT + 20;
    const top = PANEL.centreY - height / 2;
    const left = PANEL.x + PANEL.padding;
    const right = PANEL.x + PANEL.width - PANEL.padding;

    const shown = { headingY: -60, rows: 0, score: 0, medal: 0 };
    const finished = { headingY: Math.round(top / 2) - 28, rows: rows.length, score: flags.score, medal: 1 };
    let counted = false;
    const count = sequence(function* (): Steps {
      yield* tween(shown, { headingY: finished.headingY }, 24, ease.overshoot);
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

    function drawScore(g: Graphics, y: number): void {
      g.rect(left, y, right - left, 1, palette.slate);
      g.text(words.score, right, y + 6, { align: 'right', color: palette.silver });
      g.text(groupDigits(shown.score), right, y + 24, {
        size: 32,
        align: 'right',
        color: palette.lemon,
        shadow,
      });
      if (flags.medal === 'none' || shown.medal === 0) return;
      g.sprite('medals', left + 24, y + 34, { frame: MEDALS.indexOf(flags.medal) - 1, scale: shown.medal });
      g.text(words[flags.medal], left + 56, y + 16, {
        color: palette.sand,
        alpha: Math.min(1, shown.medal),
      });
    }

    /** The final figures at once: a count that changed in every frame would be read out in every frame. */
    function announce(g: Graphics, heading: Text): void {
      g.announce(heading);
      for (const { label, value } of [...rows, { label: words.score, value: groupDigits(flags.score) }]) {
        g.announce(label);
        g.announce(value);
      }
      if (flags.medal !== 'none') g.announce(words[flags.medal]);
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
        const [heading, color] = flags.won
          ? [stage.headings.won, palette.gold]
          : [stage.headings.lost, palette.silver];
        g.text(heading, 320, shown.headingY, { size: 48, align: 'center', color, shadow });
        g.nineSlice('panel', PANEL.x, top, PANEL.width, height);
        rows.slice(0, Math.ceil(shown.rows)).forEach(({ label, value }, row) => {
          const alpha = Math.min(1, shown.rows - row);
          const y = top + 14 + row * ROW_HEIGHT;
          g.text(label, left - 12 * (1 - alpha), y, { color: palette.silver, alpha });
          g.text(value, right, y, { align: 'right', color: palette.white, alpha });
        });
        drawScore(g, top + height - SCORE_HEIGHT);
        prompts.draw(g);
        announce(g, heading);
      },
    };
  },
});

function wordsFor(value: unknown): Text {
  if (typeof value === 'boolean') return value ? words.yes : words.no;
  return typeof value === 'number' ? groupDigits(value) : String(value);
}
