import { defineWords } from 'gameflag';

export const usualWords = defineWords({
  continue: { text: 'Continue', context: 'a saved game' },
  newGame: 'New game',
  load: 'Load',
  options: 'Options',
  continuesAt: 'Continue: {place}',
  hint: 'Choose with {key}, a click or a tap',
  tapHint: 'Tap to choose',
  tapAgain: 'Tap again to start from the beginning',
});
