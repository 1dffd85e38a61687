// The hub of the voyage. Each `call` starts this screen again when it comes back, and its label says how
// far things have got:
//
//   chart → anchor → result → chart              an isle is cleared
//                           → scores → chart     the ship is sunk
//                           → ending → scores    the last isle is cleared

import { defineScreen } from 'gameflag';
import { sharedAssets } from '../_shared/assets.ts';
import { createChart } from './chart.ts';
import { createEnding } from './ending.ts';
import { chosenIndex, isleSchema, offerTotal, recordOutcome, voyageFlags } from './voyage.ts';
import { words } from './words.ts';

export default defineScreen({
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

  main(context) {
    const { flags, stageLists, resumedAt, call, jump, music } = context;
    const voyage = { flags, isles: stageLists.anchor };
    const showScores = (): void => call('scores', 'voyage', { fade: true });
    const lastPlayed = chosenIndex(voyage);
    music('theme');

    if (resumedAt('after-play')) {
      recordOutcome(voyage);
      return call('result', 'voyage', { label: 'after-result', fade: true });
    }

    if (resumedAt('after-result')) {
      const next = voyage.isles.at(lastPlayed + 1);
      if (!flags.won) {
        if (offerTotal(voyage)) return showScores();
      } else if (next) flags.chosenIsle = next.name;
      else {
        return createEnding(context, voyage, () => {
          if (offerTotal(voyage)) showScores();
          else jump('select', undefined, { fade: true });
        });
      }
    }

    return createChart(context, voyage, lastPlayed, (isle) =>
      call('anchor', isle.name, { label: 'after-play', fade: true }),
    );
  },
});
