import type { Slots, SlotView } from '../../runner/save-store.ts';
import { button, element } from '../dom/elements.ts';
import type { Saving } from '../saving/saving.ts';
import { storageLife } from '../saving/storage-life.ts';
import { fileButtons } from './file-transfer.ts';
import { loadList } from './load-list.ts';
import type { Menu } from './menu-api.ts';
import { slotRow, slotTitle } from './slot-row.ts';

async function saveTo(menu: Menu, saving: Saving, slot: SlotView): Promise<string | undefined> {
  const title = slotTitle(menu, slot);
  const question = slot.changedElsewhere
    ? menu.say('Another tab has saved to {}. Overwrite that save?', title)
    : menu.say('Overwrite {}?', title);
  if (slot.stored !== undefined && (await menu.ask(question, menu.say('Overwrite'))) < 0) return undefined;
  await saving.save(slot);
  const reports = {
    lasting: menu.say('Saved to {}.', title),
    'until the browser quits': menu.say(
      '{} will last only until the browser quits. Export it to keep it.',
      title,
    ),
    'until the page closes': menu.say(
      '{} will last only until this page closes. Export it to keep it.',
      title,
    ),
  };
  return reports[storageLife(menu.page.player)];
}

function saveList(menu: Menu, saving: Saving, slots: Slots, views: SlotView[]): HTMLElement[] {
  const rows = views
    .filter((slot) => slot.kind === 'numbered')
    .map((slot) =>
      slotRow(menu, slots, {
        slot,
        title: slotTitle(menu, slot),
        note: menu.page.words.ofGame(slot.summary?.playthrough?.title ?? ''),
        choose: (name) => menu.attempt('Not saved: {}', () => saveTo(menu, saving, slot), name),
      }),
    );
  return [element('ul', {}, ...rows)];
}

function storageWarning(menu: Menu): HTMLElement[] {
  const life = storageLife(menu.page.player);
  const warning = (text: string): HTMLElement =>
    element('p', { className: 'gameflag-problem' }, menu.say(text));
  if (life === 'lasting') return [];
  if (life === 'until the page closes')
    return [
      warning(
        'This browser is not letting the game store anything. Saves will not last unless you export them.',
      ),
    ];
  const openAlone = button(menu.say('Open the game in its own tab'), () =>
    open(location.href, '_blank', 'noopener'),
  );
  return [
    warning(
      'This browser erases the saves of an embedded game when it quits. They last in a tab of its own: export them here, and import them there.',
    ),
    element('div', { className: 'gameflag-row' }, openAlone),
  ];
}

export async function slotsPage(menu: Menu, saving: Saving, tab: 'save' | 'load'): Promise<Node[]> {
  const slots = await saving.store.slots();
  const list = (tab === 'save' ? saveList : loadList)(menu, saving, slots, await saving.list());
  const buttons = await fileButtons(menu, saving.store, slots);
  const warning = storageWarning(menu);
  // Where saves will not last, the way to export them belongs beside the warning.
  return warning.length > 0 ? [...warning, buttons, ...list] : [...list, buttons];
}
