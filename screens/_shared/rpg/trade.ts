import { type Refusal, refusal } from './refusals.ts';
import { MOST_OF_AN_ITEM, type Rpg } from './rpg.ts';

export function whyNotBuy({ flags, tables }: Rpg, item: string, count: number = 1): Refusal | undefined {
  const { name, price } = tables.items[item];
  if (price === undefined) return refusal('notForSale');
  if (flags.items[item] + count > MOST_OF_AN_ITEM) return refusal('bagFull', { what: name });
  return flags.gold < price * count ? refusal('notEnough', { what: tables.rules.currency }) : undefined;
}

export function whyNotSell({ flags, tables }: Rpg, item: string): Refusal | undefined {
  const { name, price } = tables.items[item];
  if (price === undefined) return refusal('notForSale');
  return flags.items[item] === 0 ? refusal('noneLeft', { what: name }) : undefined;
}
