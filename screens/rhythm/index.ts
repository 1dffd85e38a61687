// One song. The caller sets `difficulty`, and afterwards may read `score`, `won`, `medal` and the counts.

import {
  chartedSong,
  chartsOf,
  createButtons,
  defineScreen,
  defineWords,
  type Graphics,
  int,
  type Point,
  ref,
  stateMachine,
  type StateMachine,
} from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { BEST_FLAG, bestFlags, DIFFICULTIES, difficulty, rankOf, songDelay } from '../_shared/festival.ts';
import { medal, score, won } from '../_shared/flags.ts';
import { palette } from '../_shared/palette.ts';
import { createPrompts } from '../_shared/prompts.ts';
import { drawQuay, quayAssets } from '../_shared/quay.ts';
import { drawBoard } from './draw-board.ts';
import { drawBilling, drawButtons, drawStanding } from './draw-hud.ts';
import { drawSummary, SUMMARY_LAYOUTS } from './draw-summary.ts';
import { createJudge, endOf } from './judge.ts';
import { BOARD_SIDE, layoutOf } from './layout.ts';
import { outcomes } from './outcomes.ts';
import { createPanels, panelActions, panelNames } from './panels.ts';
import { strike } from './strike.ts';
import { tallyOf } from './tally.ts';

/** The least time before the audio, and before the first note. */
const LEAD_IN_MS = { audio: 1500, note: 3500 };
const OUTRO_MS = 1500;
const APPROACH_MS = { easy: 900, normal: 750, hard: 620 };
/** Z and a gamepad's A are both panels and `confirm`, so a player still drumming must not skip the summary. */
const SUMMARY_LOCK_FRAMES = 45;
const BOUNCE_FRAMES = 8;
const COMBO_FOR_FULL_CHEER = 40;
const count = int({ min: 0, max: 9999 });

export default defineScreen({
  upright: true,
  touchControls: false,
  flags: {
    difficulty,
    songDelay,
    ...bestFlags,
    score,
    won,
    medal,
    perfects: count,
    greats: count,
    goods: count,
    misses: count,
    bestCombo: count,
  },
  stage: chartedSong({ title: ref.text(), song: ref.sound(), jacket: ref.sprite() }),
  actions: { ...panelActions, giveUp: ['Backspace', 'Pad8'] },
  actionNames: { ...panelNames, giveUp: 'Give up' },
  menuActions: ['giveUp'],
  assets: {
    ...quayAssets,
    panel: boxAssets.panel,
    confirm: boxAssets.confirm,
    pad: { file: 'art/pad.png', grid: [82, 82] },
    lantern: { file: 'art/lantern.png', grid: [76, 76] },
    ring: 'art/ring.png',
    spark: 'art/spark.png',
  },
  outcomes,

  main(context) {
    const {
      flags,
      stage,
      stageName,
      stageError,
      input,
      viewport,
      frame,
      song: playSong,
      sound,
      openMenu,
      back,
    } = context;
    const charts = Object.values(chartsOf(stage));
    if (charts.length === 0) throw stageError([], 'a song needs at least one chart');
    const index = Math.min(DIFFICULTIES.indexOf(flags.difficulty), charts.length - 1);
    const billing = { title: stage.title, jacket: stage.jacket, difficulty: DIFFICULTIES[index] };
    const judge = createJudge(charts[index].notes);
    const firstNote = judge.notes[0]?.ms ?? 0;
    const lastNote = judge.notes.reduce((latest, note) => Math.max(latest, endOf(note)), 1);
    const song = playSong(stage.song, Math.max(LEAD_IN_MS.audio, LEAD_IN_MS.note - firstNote));
    const panels = createPanels(input, song, viewport);
    const buttons = createButtons(context, () => layoutOf(viewport).buttons);
    const prompts = createPrompts(context, defineWords({ confirm: 'Continue' }));
    let tally = tallyOf(judge.notes);
    let tallied = { revision: 0, frame: 0 };
    let isRecord = false;

    function report(): void {
      judge.passTo(Infinity);
      tally = tallyOf(judge.notes);
      const { counts, bestCombo } = tally;
      const best = flags[BEST_FLAG[billing.difficulty]];
      isRecord = tally.score > best[stageName];
      if (isRecord) best[stageName] = tally.score;
      flags.score = tally.score;
      flags.medal = rankOf(tally.score).medal;
      flags.won = flags.medal !== 'none';
      flags.perfects = counts.perfect;
      flags.greats = counts.great;
      flags.goods = counts.good;
      flags.misses = counts.miss;
      flags.bestCombo = bestCombo;
    }

    const play = {
      update(): void {
        const now = song.position() - flags.songDelay;
        strike(judge, panels.read(), flags.songDelay);
        judge.passTo(now);
        if (judge.revision !== tallied.revision) {
          tally = tallyOf(judge.notes);
          tallied = { revision: judge.revision, frame: frame() };
        }
        const button = buttons.update();
        if (now > lastNote + OUTRO_MS) scenes.change('summary');
        else if (button === 'menu') openMenu();
        else if (input.pressed('giveUp') || button === 'giveUp') {
          // Or a hold in progress would count as kept to its end.
          for (const note of judge.notes) judge.release(note.panel, now);
          report();
          back({ fade: true });
        }
      },
      draw(g: Graphics): void {
        // The picture waits for slow speakers too, so that the lanterns fill on the beat that is heard.
        const now = song.shownPosition(g) - flags.songDelay;
        const approachMs = APPROACH_MS[billing.difficulty];
        const layout = layoutOf(viewport);
        drawQuay(g, Math.min(1, tally.combo / COMBO_FOR_FULL_CHEER));
        drawBilling(g, layout.billing, billing, now / lastNote);
        drawStanding(g, layout.standing, tally, Math.max(0, 1 - (g.time - tallied.frame) / BOUNCE_FRAMES));
        drawButtons(g, viewport);
        buttons.draw(g);
        drawBoard(g, viewport, judge.notes, panels, now, approachMs);
        drawHint(g, layout.board, Math.min(1, (firstNote - approachMs - now) / 300));
      },
    };

    const summary = {
      enter(): void {
        song.finish();
        report();
      },
      update(): void {
        if (scenes.frame < SUMMARY_LOCK_FRAMES || !(input.pressed('confirm') || input.pointer.pressed))
          return;
        sound('confirm');
        back({ fade: true });
      },
      draw(g: Graphics): void {
        const layout = SUMMARY_LAYOUTS[viewport.isUpright ? 'upright' : 'wide'];
        drawQuay(g, flags.won ? 1 : 0);
        drawBilling(g, layout.billing, billing, 1);
        drawSummary(g, context.localize, layout, judge.notes, tally, isRecord, scenes.frame);
        if (scenes.frame >= SUMMARY_LOCK_FRAMES) prompts.draw(g);
      },
    };

    const scenes: StateMachine<'play' | 'summary'> = stateMachine({ play, summary });
    return scenes;
  },
});

function drawHint(g: Graphics, { x, y }: Point, alpha: number): void {
  if (alpha <= 0) return;
  const hint = defineWords('Hit each lantern as it fills its ring.\nKeep the green ones held.');
  g.rect(x, y + 112, BOARD_SIDE, 58, palette.ink, { alpha: 0.92 * alpha });
  g.text(hint, x + BOARD_SIDE / 2, y + 119, { align: 'center', color: palette.sand, lineHeight: 24, alpha });
  g.announce(hint);
}
