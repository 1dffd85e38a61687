// A high-score board for any game. To show it, `call('scores', stage)`. To put a score forward, first set
// `score` and `scoreOnOffer`. Each stage is a board of its own.

import {
  clamp,
  defineScreen,
  ease,
  type Graphics,
  ref,
  sin,
  stateMachine,
  type StateMachine,
  text,
} from 'gameflag';
import * as z from 'zod';
import { sharedAssets } from '../_shared/assets.ts';
import { groupDigits } from '../_shared/digits.ts';
import { score, scoreOnOffer } from '../_shared/flags.ts';
import { palette } from '../_shared/palette.ts';
import { createPrompts } from '../_shared/prompts.ts';
import { drawSeascape, sceneryTime } from '../_shared/seascape.ts';
import { type Entry, openBoard } from './board.ts';
import { enterInitials, INITIALS_LENGTH } from './initials.ts';
import { words } from './words.ts';

const RANK_COLORS = [palette.gold, palette.silver, palette.tan];
const ROWS = 5;
const ROW_HEIGHT = 42;
const SLIDE_FRAMES = 16;
const FRAMES_BETWEEN_ROWS = 4;
const LARGE = { size: 32, shadow: palette.ink };

export default defineScreen({
  touchControls: false,
  saves: false,
  flags: { score, scoreOnOffer, lastInitials: text(INITIALS_LENGTH, { default: 'AAA', keep: true }) },
  stage: z.object({
    title: ref.text().describe('The heading above the board.'),
    rows: z
      .array(
        z.object({
          name: ref
            .flag()
            .describe(`The text flag, ${INITIALS_LENGTH} letters long, that holds the initials.`),
          score: ref.flag().describe('The int flag that holds the score.'),
        }),
      )
      .length(ROWS)
      .describe('Where the board is stored, best first. Declare these in `$flags`, with `keep`.'),
  }),
  assets: { ...sharedAssets, record: '../_shared/sound/record.wav' },

  main(context) {
    const { flags, stage, input, localize, sound, music, back } = context;
    music('theme');
    const board = openBoard(context, stage.rows);
    const prompts = createPrompts(context, { confirm: words.next });
    if (board.rowFor(flags.score) < 0) flags.scoreOnOffer = false;
    let freshRow = -1;

    const initials = enterInitials(context, flags.lastInitials, (name) => {
      freshRow = board.insert({ name, score: flags.score });
      flags.lastInitials = name;
      flags.scoreOnOffer = false;
      sound('record');
      scenes.change('table');
    });

    const signing = {
      update: initials.update,
      draw(g: Graphics): void {
        const news = localize(words.rank, { rank: board.rowFor(flags.score) + 1 });
        g.text(news, 320, 92, { align: 'center', color: palette.white });
        g.text(groupDigits(flags.score), 320, 112, { ...LARGE, align: 'center', color: palette.lemon });
        if (!initials.isBegun()) g.announce(news);
        initials.draw(g);
      },
    };

    const table = {
      update(): void {
        if (!input.pressed('confirm') && !input.pressed('cancel') && !input.pointer.pressed) return;
        sound('confirm');
        back({ fade: true });
      },
      draw(g: Graphics): void {
        const entries = board.entries();
        g.announce(stage.title);
        if (entries[0].score === 0) g.announce(words.empty);
        entries.forEach((entry, row) => {
          const arrived = ease.out(clamp((scenes.frame - row * FRAMES_BETWEEN_ROWS) / SLIDE_FRAMES, 0, 1));
          drawRow(g, entry, row, arrived, row === freshRow);
          if (entry.score === 0) return;
          g.announce(
            localize(words.entry, { rank: row + 1, name: entry.name, score: groupDigits(entry.score) }),
          );
        });
        prompts.draw(g);
      },
    };

    const scenes: StateMachine<'signing' | 'table'> = stateMachine(
      flags.scoreOnOffer ? { signing, table } : { table, signing },
    );

    return {
      update: scenes.update,
      draw(g) {
        drawSeascape(g);
        g.text(stage.title, 320, 16, { ...LARGE, size: 48, align: 'center', color: palette.gold });
        g.nineSlice('panel', 136, 78, 368, 234);
        scenes.draw(g);
      },
    };
  },
});

/** `arrived` runs from 0 to 1 as the row slides in. */
function drawRow(g: Graphics, entry: Entry, row: number, arrived: number, isFresh: boolean): void {
  const y = 95 + row * ROW_HEIGHT;
  const slide = 16 * (1 - arrived);
  const isEmpty = entry.score === 0;
  const style = {
    ...LARGE,
    alpha: arrived,
    color: isFresh ? palette.lemon : isEmpty ? palette.slate : palette.white,
  };
  if (isFresh)
    g.rect(146, y - 4, 348, ROW_HEIGHT - 2, palette.sea, { alpha: 0.5 + 0.2 * sin(sceneryTime(g) * 5) });
  g.text(String(row + 1), 164 + slide, y, { ...style, color: RANK_COLORS[row] ?? palette.grey });
  g.text(isEmpty ? '---' : entry.name, 212 + slide, y, style);
  g.text(isEmpty ? '-----' : groupDigits(entry.score), 476 + slide, y, { ...style, align: 'right' });
}
