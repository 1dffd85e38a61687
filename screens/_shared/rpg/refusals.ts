// Why something cannot be done, in words for the player.

import { defineWords, type Text } from 'gameflag';

export const refusalWords = defineWords({
  notEnough: 'Not enough {what}.',
  nobodyHurt: 'Nobody is hurt.',
  nobodyDown: 'Nobody is down.',
  noUse: 'It would do no good.',
  isDown: '{name} is down.',
  onlyInBattle: 'That is only for a fight.',
  notInBattle: 'That cannot be used in a fight.',
  cannotWear: '{name} cannot wear that.',
  noneLeft: 'There is no {what} in the bag.',
  bagFull: 'The bag cannot hold another {what}.',
  notForSale: 'That cannot be sold.',
  partyFull: 'The party is full.',
  lastMember: 'Someone has to stay.',
  lastFighter: 'Someone has to fight.',
});

export interface Refusal {
  reason: keyof typeof refusalWords;
  values: Record<string, Text>;
}

export function refusal(reason: Refusal['reason'], values: Refusal['values'] = {}): Refusal {
  return { reason, values };
}
