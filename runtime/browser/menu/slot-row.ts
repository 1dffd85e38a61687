// One save in the menu: what it shows, and the buttons beside it.

import type { Slots, SlotView, Summary } from '../../runner/save-store.ts';
import { button, element } from '../dom/elements.ts';
import { download } from '../saving/downloads.ts';
import { causeOf } from './causes.ts';
import type { Menu } from './menu-api.ts';

export interface SlotRow {
  slot: SlotView;
  /** What the slot is called. */
  title: string;
  /** A few words beside the title. */
  note?: string;
  /** What choosing the row does, or undefined if it cannot be chosen. */
  choose?: (controlName: string) => Promise<void>;
}

export function slotTitle(menu: Menu, { id, kind }: SlotView): string {
  if (kind === 'numbered') return menu.say('Slot {}', id);
  return menu.say(kind === 'latest' ? 'Autosave' : 'Before you went back');
}

export function dateOf({ page: { driver, player } }: Menu, time: number): string {
  const locale = driver.project.game.languages.length > 1 ? player.language : undefined;
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

function playTimeOf({ playTime }: Summary): string {
  const seconds = Math.floor(playTime / 60);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function faceOf(menu: Menu, { slot, title, note }: SlotRow): Node[] {
  const { problem, canLoad, deleted } = slot;
  const summary = slot.summary ?? deleted;
  const warning =
    problem &&
    (canLoad
      ? menu.say('Damaged. The version before it will be loaded.')
      : menu.say('Cannot be loaded: {}', causeOf(menu, problem)));
  const place = deleted ? menu.say('Deleted: {}', deleted.place) : summary?.place;
  return [
    slot.summary?.thumbnail ? element('img', { src: slot.summary.thumbnail, alt: '' }) : element('i'),
    element(
      'span',
      {},
      element('span', {}, element('b', {}, title), note && element('small', {}, ` · ${note}`)),
      element('span', {}, place ?? (problem ? '' : menu.say('Empty'))),
      summary && element('small', {}, `${playTimeOf(summary)} · ${dateOf(menu, summary.savedAt)}`),
      warning && element('small', { className: 'gameflag-problem' }, warning),
    ),
  ];
}

export function slotRow(menu: Menu, slots: Slots, row: SlotRow): HTMLElement {
  const { slot, title, choose } = row;
  const name = `slot-${slot.id}`;
  const isFilled = slot.stored !== undefined;

  function tool(label: string, task: () => Promise<string | void>): HTMLElement {
    const control = button(menu.say(label), () => menu.attempt('Not done: {}', task, `${label}-${name}`));
    return Object.assign(control, { name: `${label}-${name}`, ariaLabel: `${menu.say(label)} ${title}` });
  }

  async function undo(): Promise<string> {
    await slots.undo(slot);
    await menu.page.player.read();
    return menu.say('{} is back to its previous version.', title);
  }

  async function remove(): Promise<string | undefined> {
    if ((await menu.ask(menu.say('Delete {}?', title), menu.say('Delete'))) < 0) return undefined;
    await slots.remove(slot);
    await menu.page.player.read();
    return menu.say('{} is deleted. Undo brings it back.', title);
  }

  return element(
    'li',
    { className: 'gameflag-row' },
    element(
      'button',
      { type: 'button', className: 'gameflag-slot', name, disabled: !choose, onclick: () => choose?.(name) },
      ...faceOf(menu, row),
    ),
    // An autosave's previous version is only a few seconds older, and is there in case of damage.
    slot.canUndo && (slot.kind === 'numbered' || !isFilled) && tool('Undo', undo),
    isFilled && tool('Export', async () => download(menu.page.driver, name, slots.exportSlot(slot))),
    isFilled && tool('Delete', remove),
  );
}
