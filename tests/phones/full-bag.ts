import items from '../../stages/_data/items.json' with { type: 'json' };

/** Flags for some of every item, which makes the longest lists. */
export const FULL_BAG = Object.fromEntries(
  Object.keys(items)
    .filter((key) => !key.startsWith('$'))
    .map((key) => [`items.${key}`, 12]),
);
