// Reads --party, --level, --wear and --items.

import { noSuch } from '../../runtime/faults/suggest.ts';
import type { BattleSimulator } from '../../runtime/screen/battle-simulator.ts';
import { type OptionValues, wholeNumber } from './command.ts';

type PartyChanges = Parameters<BattleSimulator['setParty']>[0];

export function known(what: string, typed: string, names: readonly string[]): string {
  if (!names.includes(typed)) throw new Error(noSuch(what, typed, names));
  return typed;
}

/** `a=1,b` as pairs. The option may also be repeated. */
function pairsOf(options: OptionValues, option: string): [name: string, value?: string][] | undefined {
  return (options[option] as string[] | undefined)
    ?.flatMap((list) => list.split(','))
    .filter((pair) => pair.trim() !== '')
    .map((pair) => {
      const [name, ...rest] = pair.split('=');
      return rest.length === 0 ? [name.trim()] : [name.trim(), rest.join('=').trim()];
    });
}

function countOf(option: string, name: string, typed: string): number {
  if (!/^\d{1,9}$/.test(typed))
    throw new Error(`--${option} takes a whole number after "${name}=", not "${typed}"`);
  return Number(typed);
}

export function readPartyChanges(options: OptionValues, { members, items }: BattleSimulator): PartyChanges {
  const party = pairsOf(options, 'party');
  const bag = pairsOf(options, 'items');
  if (party?.length === 0) throw new Error(`--party takes at least one member, such as "${members[0]}"`);
  return {
    members: party?.map(([name]) => known('member', name, members)),
    level: options.level === undefined ? undefined : wholeNumber(options, 'level', 1),
    levels: Object.fromEntries(
      (party ?? []).flatMap(([name, level]) =>
        level === undefined ? [] : [[name, countOf('party', name, level)]],
      ),
    ),
    worn: (pairsOf(options, 'wear') ?? []).map(([member, item]) => {
      if (item === undefined) throw new Error(`--wear takes member=item, not "${member}"`);
      return { member: known('member', member, members), item: known('item', item, items) };
    }),
    items:
      bag &&
      Object.fromEntries(
        bag.map(([name, count = '1']) => [known('item', name, items), countOf('items', name, count)]),
      ),
  };
}
