import { defineWords } from 'gameflag';

/** The section `field` of `stages/_data/words.json` may replace any of these. */
export const usualWords = defineWords({
  bag: 'Bag',
  helpByKeys:
    'Walk with {up} {left} {down} {right}. Face someone and press {confirm} to talk.\nThe game autosaves. {menu} has more slots.',
  helpByTouch: 'Tap a place to walk, a person to talk.\nThe game autosaves. {menu} has more slots.',
  theEnd: 'THE END',
  toTitle: 'Title',
  questBegun: 'New quest: {quest}',
  questAdvanced: 'Quest: {quest}',
  questDone: 'Quest finished: {quest}',
  levelReached: '{name} is now level {level}!',
  skillLearned: '{name} has learned {skill}!',
  statusEnded: '{name}: {status} has worn off.',
});
