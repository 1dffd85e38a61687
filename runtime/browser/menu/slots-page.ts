import type { Slots, SlotView, Summary } from '../../runner/save-store.ts';
import { button, element } from '../dom/elements.ts';
import { download, downloadReplay } from '../saving/downloads.ts';
import type { Saving } from '../saving/saving.ts';
import { causeOf } from './causes.ts';
import { importFile } from './file-transfer.ts';
import type { Menu } from './menu-api.ts';

function slotName(menu: Menu, { id, isAutosave }: SlotView): string {
  return menu.say(isAutosave ? 'Autosave {}' : 'Slot {}', id.replace('auto-', ''));
}

function playTime({ playTime: updates }: Summary): string {
  const seconds = Math.floor(updates / 60);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function slotFace(menu: Menu, slot: SlotView): Node[] {
  const { summary, problem, canLoad } = slot;
  const date =
    summary &&
    new Date(summary.savedAt).toLocaleString(
      menu.page.driver.project.game.languages.length > 1 ? menu.page.player.language : undefined,
      { dateStyle: 'medium', timeStyle: 'short' },
    );
  const warning =
    problem &&
    (canLoad
      ? menu.say('Damaged. The version before it will be loaded.')
      : menu.say('Cannot be loaded: {}', causeOf(menu, problem)));
  return [
    summary?.thumbnail ? element('img', { src: summary.thumbnail, alt: '' }) : element('i'),
    element(
      'span',
      {},
      element('b', {}, slotName(menu, slot)),
      element('span', {}, summary?.place ?? (problem ? '' : menu.say('Empty'))),
      summary && element('small', {}, `${playTime(summary)} · ${date}`),
      warning && element('small', { className: 'gameflag-problem' }, warning),
    ),
  ];
}

async function saveTo(menu: Menu, saving: Saving, slot: SlotView): Promise<string | undefined> {
  const title = slotName(menu, slot);
  const question = slot.changedElsewhere
    ? menu.say('Another tab has saved to {}. Overwrite that save?', title)
    : menu.say('Overwrite {}?', title);
  if (slot.stored !== undefined && (await menu.ask(question, menu.say('Overwrite'))) < 0) return undefined;
  await saving.save(slot);
  return menu.page.player.isLasting
    ? menu.say('Saved to {}.', title)
    : menu.say('{} will last only until this page closes. Export it to keep it.', title);
}

function slotRow(
  menu: Menu,
  saving: Saving,
  slots: Slots,
  slot: SlotView,
  tab: 'save' | 'load',
): HTMLElement {
  const title = slotName(menu, slot);
  const name = `slot-${slot.id}`;
  const onclick = (): Promise<void> =>
    tab === 'save'
      ? menu.attempt('Not saved: {}', () => saveTo(menu, saving, slot), name)
      : menu.attempt('Not loaded: {}', () => saving.load(slot.id), name);
  const disabled = tab === 'load' && slot.stored === undefined;
  const tool = (label: string, task: () => Promise<string | void>): HTMLElement =>
    Object.assign(
      button(menu.say(label), () => menu.attempt('Not done: {}', task, `${label}-${name}`)),
      { name: `${label}-${name}`, ariaLabel: `${menu.say(label)} ${title}` },
    );
  const changed = async (change: Promise<void>, message: string): Promise<string> => {
    await change;
    await menu.page.player.read();
    return message;
  };
  return element(
    'li',
    { className: 'gameflag-row' },
    element(
      'button',
      { type: 'button', className: 'gameflag-slot', name, disabled, onclick },
      ...slotFace(menu, slot),
    ),
    slot.canUndo &&
      !(slot.isAutosave && slot.stored) &&
      tool('Undo', () => changed(slots.undo(slot), menu.say('{} is back to its previous version.', title))),
    slot.stored !== undefined &&
      tool('Export', async () => download(menu.page.driver, name, slots.exportSlot(slot))),
    slot.stored !== undefined &&
      tool('Delete', async () =>
        (await menu.ask(menu.say('Delete {}?', title), menu.say('Delete'))) < 0
          ? undefined
          : changed(slots.remove(slot), menu.say('{} is deleted. Undo brings it back.', title)),
      ),
  );
}

export async function slotsPage(menu: Menu, saving: Saving, tab: 'save' | 'load'): Promise<Node[]> {
  const slots = await saving.store.slots();
  const shown = (await slots.list()).filter((slot) => tab === 'load' || !slot.isAutosave);
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener(
    'change',
    () => picker.files?.[0] && importFile(menu, saving.store, picker.files[0]),
  );
  const exportAll = (): Promise<void> =>
    menu.attempt(
      'Not exported: {}',
      async () => download(menu.page.driver, 'saves', await slots.exportAll()),
      'export',
    );
  const warning =
    'This browser is not letting the game store anything. Saves will not last unless you export them.';
  return [
    ...(menu.page.player.isLasting
      ? []
      : [element('p', { className: 'gameflag-problem' }, menu.say(warning))]),
    element('ul', {}, ...shown.map((slot) => slotRow(menu, saving, slots, slot, tab))),
    element(
      'div',
      { className: 'gameflag-row' },
      Object.assign(button(menu.say('Export everything'), exportAll), { name: 'export' }),
      button(menu.say('Import a file'), () => picker.click()),
      button(menu.say('Download replay'), () =>
        menu.attempt('Not downloaded: {}', () => downloadReplay(menu.page.driver, saving.store)),
      ),
      picker,
    ),
  ];
}
