// A high-score board for any game. To show it, `call('scores', stage)`. To put a score forward, first set
// `score` and `scoreOnOffer`. Each stage is a board of its own.

import {
  type Area,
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
import { rowFor } from '../_shared/ranking.ts';
import { sceneryTime } from '../_shared/scenery-time.ts';
import { drawSeascape } from '../_shared/seascape.ts';
import { type Entry, openBoard } from './board.ts';
import { panelOf, ROWS } from './layout.ts';
import { createSigning, INITIALS_LENGTH } from './signing.ts';
import { words } from './words.ts';

const RANK_COLORS = [palette.gold, palette.silver, palette.tan];
const FIRST_INITIALS = 'AAA';
const PADDING = 12;
const SLIDE_FRAMES = 16;
const FRAMES_BETWEEN_ROWS = 4;
const LARGE = { size: 32, shadow: palette.ink };

export default defineScreen({
  upright: true,
  touchControls: false,
  saves: false,
  flags: {
    score,
    scoreOnOffer,
    lastInitials: text(INITIALS_LENGTH, { default: FIRST_INITIALS, keep: true }),
  },
  stage: z.object({
    title: ref.text().describe('The heading above the board.'),
    run: ref
      .flag()
      .optional()
      .describe('The int flag that tells this run from others. Each run holds one row at most.'),
    rows: z
      .array(
        z.object({
          name: ref
            .flag()
            .describe(`The text flag, ${INITIALS_LENGTH} letters long, that holds the initials.`),
          score: ref.flag().describe('The int flag that holds the score.'),
          run: ref.flag().optional().describe('The int flag that holds its `run`, on a board that has one.'),
        }),
      )
      .length(ROWS)
      .describe('Where the board is stored, best first. Declare these in `$flags`, with `keep`.'),
  }),
  assets: { ...sharedAssets, record: '../_shared/sound/record.wav' },
  outcomes: 'outside',

  main(context) {
    const { flags, stage, input, viewport, readFlag, localize, sound, music, back } = context;
    music('theme');
    const board = openBoard(context, stage.rows);
    const prompts = createPrompts(context, { confirm: words.next });
    const offered = { score: flags.score, run: stage.run ? Number(readFlag(stage.run)) : 0 };
    const rank = (): number => rowFor(board.entries(), offered) + 1;
    if (rank() === 0) flags.scoreOnOffer = false;
    let freshRow = -1;

    const signing = createSigning(context, {
      score: offered.score,
      rank,
      // Release 0.1 let all three letters be blank.
      lastInitials: flags.lastInitials.trim() || FIRST_INITIALS,
      sign(name): void {
        freshRow = board.insert({ ...offered, name });
        flags.lastInitials = name;
        flags.scoreOnOffer = false;
        sound('record');
        scenes.change('table');
      },
      decline(): void {
        flags.scoreOnOffer = false;
        back({ fade: true });
      },
    });

    const table = {
      update(): void {
        // A tap anywhere will do, but not the second half of a double tap on Sign.
        const isTapped = input.pointer.pressed && scenes.frame > SLIDE_FRAMES;
        if (!prompts.update() && !input.pressed('cancel') && !isTapped) return;
        sound('confirm');
        back({ fade: true });
      },
      draw(g: Graphics): void {
        const entries = board.entries();
        const panel = panelOf(viewport);
        g.nineSlice('panel', panel.x, panel.y, panel.width, panel.height);
        g.announce(stage.title);
        if (entries[0].score === 0) g.announce(words.empty);
        entries.forEach((entry, row) => {
          const arrived = ease.out(clamp((scenes.frame - row * FRAMES_BETWEEN_ROWS) / SLIDE_FRAMES, 0, 1));
          drawRow(g, panel, entry, row, arrived, row === freshRow);
          if (entry.score === 0) return;
          g.announce(
            localize(words.entry, {
              rank: row + 1,
              name: { literal: entry.name },
              score: groupDigits(entry.score),
            }),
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
        const size = viewport.isUpright ? 32 : 48;
        const top = panelOf(viewport).y - size - (viewport.isUpright ? 20 : 12);
        g.text(stage.title, g.width / 2, top, { ...LARGE, size, align: 'center', color: palette.gold });
        scenes.draw(g);
      },
    };
  },
});

/** `arrived` runs from 0 to 1 as the row slides in. */
function drawRow(
  g: Graphics,
  panel: Area,
  entry: Entry,
  row: number,
  arrived: number,
  isFresh: boolean,
): void {
  const height = (panel.height - 2 * PADDING) / ROWS;
  const top = panel.y + PADDING + row * height;
  const y = top + (height - LARGE.size) / 2 - 1;
  const x = panel.x + 16 * (1 - arrived);
  const isEmpty = entry.score === 0;
  const style = {
    ...LARGE,
    alpha: arrived,
    color: isFresh ? palette.lemon : isEmpty ? palette.slate : palette.white,
  };
  if (isFresh)
    g.rect(panel.x + 10, top + 1, panel.width - 20, height - 2, palette.sea, {
      alpha: 0.5 + 0.2 * sin(sceneryTime(g) * 5),
    });
  g.text(String(row + 1), x + 24, y, { ...style, color: RANK_COLORS[row] ?? palette.grey });
  g.text(isEmpty ? '---' : { literal: entry.name }, x + 64, y, style);
  g.text(isEmpty ? '-----' : groupDigits(entry.score), x + panel.width - 24, y, { ...style, align: 'right' });
}
