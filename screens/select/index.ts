// The hub of the voyage. Each `call` starts this screen again when it comes back, and its label says how
// far things have got:
//
//   chart → anchor → result → chart              an isle is cleared
//                           → scores → chart     the ship is sunk
//                           → ending → scores    the last isle is cleared
//   chart → scores → title                       the player leaves with a total to sign

import { defineScreen } from 'gameflag';
import { sharedAssets } from '../_shared/assets.ts';
import { createChart } from './chart.ts';
import { createEnding } from './ending.ts';
import {
  chosenIndex,
  identify,
  isleSchema,
  offerTotal,
  recordOutcome,
  totalScore,
  voyageFlags,
} from './voyage.ts';
import { words } from './words.ts';

export default defineScreen({
  upright: true,
  touchControls: false,
  title: words.chart,
  flags: voyageFlags,
  stageLists: { anchor: isleSchema },
  assets: {
    ...sharedAssets,
    isles: { file: 'art/isles.png', grid: [64, 48] },
    lock: 'art/lock.png',
    tally: '../_shared/sound/tally.wav',
    record: '../_shared/sound/record.wav',
  },
  outcomes: 'outside',

  main(context) {
    const { flags, stageLists, random, resumedAt, checkpoint, call, jump, music } = context;
    const voyage = { flags, isles: stageLists.anchor };
    const showScores = (): void => call('scores', 'voyage', { fade: true });
    const goToTitle = (): void => jump('title', undefined, { fade: true, clearStack: true });
    const lastPlayed = chosenIndex(voyage);
    music('theme');
    identify(voyage, random);

    if (resumedAt('leaving')) return goToTitle();

    if (resumedAt('after-play')) {
      recordOutcome(voyage);
      return call('result', 'voyage', { label: 'after-result', fade: true });
    }

    if (resumedAt('after-result')) {
      const next = voyage.isles.at(lastPlayed + 1);
      if (!flags.won) {
        if (totalScore(voyage) > flags.totalOffered && offerTotal(voyage)) return showScores();
      } else if (next) flags.chosenIsle = next.name;
      else {
        // With no label, so that Continue leads to the chart and not to the ending again.
        checkpoint();
        return createEnding(context, voyage, () => {
          if (offerTotal(voyage)) showScores();
          else jump('select', undefined, { fade: true });
        });
      }
    }

    return createChart(context, voyage, lastPlayed, {
      setSail: (isle) => call('anchor', isle.name, { label: 'after-play', fade: true }),
      leave(): void {
        if (offerTotal(voyage)) call('scores', 'voyage', { label: 'leaving', fade: true });
        else goToTitle();
      },
    });
  },
});
