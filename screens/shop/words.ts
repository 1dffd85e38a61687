import { defineWords } from 'gameflag';

export const usualWords = defineWords({
  buy: 'Buy',
  sell: 'Sell',
  leave: 'Leave',
  price: '{amount}',
  tapToBuy: 'Tap again to buy',
  tapToSell: 'Tap again to sell',
  owned: 'In bag: {count}',
  welcome: 'Buy supplies, or sell what you can spare.',
  notNow: 'Not now',
  cannotWear: 'Cannot wear it',
  wearsIt: 'Wears it',
  noChange: 'No change',
});
