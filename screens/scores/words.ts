// English comes first, because a game with no `languages` shows the first one given.

import { defineWords } from 'gameflag';

export const words = defineWords({
  rank: 'Number {rank} on the board!',
  signAs: 'Sign as {name}',
  change: 'Change initials',
  decline: 'Do not sign',
  initials: 'Your initials',
  tapToType: 'Tap the box to type your initials',
  sign: 'Sign',
  back: 'Back',
  next: 'Continue',
  // Only for screen readers.
  entry: 'Number {rank}: {name}, {score}.',
  empty: 'No scores yet.',
});
