// The hub of the festival. Each `call` starts this screen again when it comes back:
//
//   songs → rhythm → result → songs
//                           → scores → songs     the score makes the board

import {
  chartedSong,
  chartsOf,
  choice,
  createButtons,
  createKeyRepeat,
  defineScreen,
  defineWords,
  int,
  list,
  ref,
} from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { BEST_FLAG, bestFlags, DIFFICULTIES, DIFFICULTY_LOOKS, difficulty } from '../_shared/festival.ts';
import { score, scoreOnOffer, won } from '../_shared/flags.ts';
import { createPrompts } from '../_shared/prompts.ts';
import { drawQuay, quayAssets } from '../_shared/quay.ts';
import {
  cardArea,
  chartArea,
  drawArrows,
  drawCard,
  drawCharts,
  drawHeading,
  type ListedSong,
} from './song-list.ts';
import { watchSwipes } from './swipes.ts';

const SLIDE_KEPT = 0.75;
const fade = true;

export default defineScreen({
  upright: true,
  touchControls: false,
  title: 'Festival',
  flags: {
    chosenSong: choice({ stagesOf: 'rhythm' }),
    difficulty,
    ...bestFlags,
    score,
    won,
    scoreOnOffer,
    festivalScores: list(5, int({ min: 0, max: 9_999_999, keep: true })),
  },
  stageLists: { rhythm: chartedSong({ title: ref.text(), jacket: ref.sprite() }) },
  actions: { calibrate: ['KeyC', 'Pad2'], highScores: ['KeyH', 'Pad3'] },
  actionNames: {
    calibrate: 'Calibrate',
    highScores: { text: 'High scores', context: 'songs' },
  },
  assets: { ...quayAssets, ...boxAssets, theme: '../_shared/sound/theme.ogg' },
  outcomes: 'outside',

  main(context) {
    const { flags, stageLists, input, viewport, resumedAt, checkpoint, call, jump, sound, music } = context;
    music('theme');
    if (resumedAt('after-play')) return call('result', 'festival', { label: 'after-result', fade });
    if (resumedAt('after-result') && flags.won && flags.score > flags.festivalScores.at(-1)!) {
      flags.scoreOnOffer = true;
      return call('scores', 'festival', { fade });
    }
    checkpoint();

    const songs = stageLists.rhythm.map((song): ListedSong => ({
      ...song,
      charts: Object.values(chartsOf(song))
        .slice(0, DIFFICULTIES.length)
        .map(({ level }, row) => ({
          level,
          difficulty: DIFFICULTIES[row],
          best: flags[BEST_FLAG[DIFFICULTIES[row]]][song.name],
        })),
    }));
    const across = createKeyRepeat(input, ['left', 'right']);
    const down = createKeyRepeat(input, ['up', 'down']);
    const prompts = createPrompts(
      context,
      defineWords({
        confirm: 'Play',
        calibrate: { text: 'Calibrate', context: 'small button' },
        highScores: 'Scores',
        cancel: 'Title',
      }),
    );
    /** How many places the cards still have to slide. */
    let slide = 0;

    const songAt = (place: number): ListedSong =>
      songs.at((songs.findIndex(({ name }) => name === flags.chosenSong) + place) % songs.length)!;
    const chosenRow = (): number =>
      Math.min(DIFFICULTIES.indexOf(flags.difficulty), songAt(0).charts.length - 1);
    const places = songs.length > 1 ? [-2, -1, 0, 1, 2] : [0];
    const swipes = watchSwipes(input, viewport);
    const cards = createButtons(context, () =>
      [-1, 0, 1].map((place) => ({ id: place, area: cardArea(viewport, place) })),
    );
    const rows = createButtons(context, () =>
      songAt(0).charts.map((_, row, { length }) => ({ id: row, area: chartArea(viewport, row, length) })),
    );

    function move(songStep: number, row: number): void {
      if (songStep === 0 && row === chosenRow()) return;
      if (row !== chosenRow()) flags.difficulty = DIFFICULTIES[row];
      flags.chosenSong = songAt(songStep).name;
      if (songs.length > 1) slide += songStep;
      sound('move');
      checkpoint();
    }

    return {
      update() {
        const { charts } = songAt(0);
        const clickedPlace = cards.update();
        const clickedRow = rows.update();
        const swiped = swipes();
        const steppedRow = (chosenRow() + down.step() + charts.length) % charts.length;
        slide *= SLIDE_KEPT;
        const prompt = prompts.update();
        if (prompt === 'confirm' || clickedPlace === 0 || clickedRow === chosenRow()) {
          sound('confirm');
          call('rhythm', flags.chosenSong, { label: 'after-play', fade });
        } else if (prompt === 'calibrate') call('calibrate', undefined, { fade });
        else if (prompt === 'highScores') call('scores', 'festival', { fade });
        else if (prompt === 'cancel') {
          sound('cancel');
          jump('title', undefined, { fade });
        } else move(across.step() || (clickedPlace ?? swiped), clickedRow ?? steppedRow);
      },
      draw(g) {
        const { title, charts } = songAt(0);
        drawQuay(g, 0.6);
        drawHeading(g, viewport);
        for (const place of places)
          drawCard(g, viewport, songAt(place), place + (g.reducedMotion ? 0 : slide));
        if (songs.length > 1) drawArrows(g, viewport);
        drawCharts(g, viewport, charts, chosenRow());
        cards.draw(g);
        rows.draw(g);
        prompts.draw(g);
        g.announce(title);
        g.announce(DIFFICULTY_LOOKS[DIFFICULTIES[chosenRow()]].label);
      },
    };
  },
});
