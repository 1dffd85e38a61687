// What the chart and the ending say. The isles' names and blurbs are in the shooter's stages.

import { defineWords } from 'gameflag';

export const words = defineWords({
  chart: 'Sea chart',
  total: 'Voyage total {total}',
  setSail: 'Set sail',
  title: 'Title',
  saveMenu: 'Save menu',
  locked: 'Clear {isle} to open the way.',
  cleared: 'Cleared',
  best: 'Best',
  complete: 'Voyage complete!',
  tale: 'The deep is quiet, and the lamps are lit.\nThe whole harbour is out to cheer one deckhand\nand one very dented anchor.',
  narrowTale:
    'The deep is quiet,\nand the lamps are lit.\nThe whole harbour is out\nto cheer one deckhand\nand one very dented anchor.',
  next: 'Continue',
});
