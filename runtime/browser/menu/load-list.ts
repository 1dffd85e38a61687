// The Load tab's saves, under a heading for each playthrough.

import type { Playthrough } from '../../runner/playthrough.ts';
import type { Slots, SlotView } from '../../runner/save-store.ts';
import { element } from '../dom/elements.ts';
import { slotToContinue } from '../saving/continue-slot.ts';
import type { Saving } from '../saving/saving.ts';
import type { Menu } from './menu-api.ts';
import { dateOf, slotRow, slotTitle } from './slot-row.ts';

const savedAt = ({ summary }: SlotView): number => summary?.savedAt ?? 0;
const playthroughIn = ([first]: SlotView[]): Playthrough | undefined => first.summary?.playthrough;

/** The latest first, then side modes, and last whatever is deleted or cannot be read. */
function groupsOf(slots: SlotView[]): SlotView[][] {
  const groups = new Map<string | undefined, SlotView[]>();
  for (const slot of slots.toSorted((a, b) => savedAt(b) - savedAt(a))) {
    const id = slot.summary?.playthrough?.id;
    groups.set(id, [...(groups.get(id) ?? []), slot]);
  }
  const rank = (group: SlotView[]): number =>
    playthroughIn(group) ? Number(playthroughIn(group)!.isSideMode ?? 0) : 2;
  return [...groups.values()].toSorted((a, b) => rank(a) - rank(b));
}

function headingOf(menu: Menu, playthrough: Playthrough | undefined): (Node | string | undefined)[] {
  if (!playthrough) return [menu.say('Other saves')];
  const { title, startedAt } = playthrough;
  return [
    title === undefined ? menu.say('Playthrough') : menu.page.words.ofGame(title),
    startedAt === undefined
      ? undefined
      : element('small', {}, ` · ${menu.say('Begun {}', dateOf(menu, startedAt))}`),
  ];
}

export function loadList(menu: Menu, saving: Saving, slots: Slots, views: SlotView[]): HTMLElement[] {
  const shown = views.filter((slot) => slot.stored !== undefined || slot.canUndo);
  if (shown.length === 0) return [element('p', {}, menu.say('There are no saves yet.'))];
  const continued = slotToContinue(views);

  function rowOf(slot: SlotView, group: SlotView[]): HTMLElement {
    const isFurthest =
      slot.kind === 'furthest' &&
      slot.summary &&
      group.every((other) => other.summary!.playTime <= slot.summary!.playTime);
    const choose = (name: string): Promise<void> =>
      menu.attempt('Not loaded: {}', () => saving.load(slot.id), name);
    return slotRow(menu, slots, {
      slot,
      title: isFurthest ? menu.say('Furthest point') : slotTitle(menu, slot),
      note: slot === continued && slot.canLoad ? menu.say('Continue goes here') : undefined,
      choose: slot.stored === undefined ? undefined : choose,
    });
  }

  return groupsOf(shown).map((group) => {
    const heading = element('h3', {}, ...headingOf(menu, playthroughIn(group)));
    const rows = element('ul', {}, ...group.map((slot) => rowOf(slot, group)));
    return element('div', { role: 'group', ariaLabel: heading.textContent }, heading, rows);
  });
}
