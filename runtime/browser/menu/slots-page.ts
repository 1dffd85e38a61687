import type { Slots, SlotView, Summary } from '../../runner/save-store.ts';
import { takeSnapshot } from '../../runner/snapshot.ts';
import { button, element } from '../dom.ts';
import { download, downloadReplay } from '../downloads.ts';
import { afterSaving, loadSlot, summarize } from '../saving.ts';
import type { Session } from '../session.ts';
import { causeOf } from './causes.ts';
import { importFile } from './file-transfer.ts';
import type { Menu } from './menu.ts';

function slotName(session: Session, { id, isAutosave }: SlotView): string {
  return session.say(isAutosave ? 'Autosave {}' : 'Slot {}', id.replace('auto-', ''));
}

function playTime({ playTime: updates }: Summary): string {
  const seconds = Math.floor(updates / 60);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function slotFace(session: Session, slot: SlotView): Node[] {
  const { summary, problem, canLoad } = slot;
  const date =
    summary &&
    new Date(summary.savedAt).toLocaleString(
      session.runner.project.game.languages.length > 1 ? session.player.language : undefined,
      { dateStyle: 'medium', timeStyle: 'short' },
    );
  const warning =
    problem &&
    (canLoad
      ? session.say('Damaged. The version before it will be loaded.')
      : session.say('Cannot be loaded: {}', causeOf(session, problem)));
  return [
    summary?.thumbnail ? element('img', { src: summary.thumbnail, alt: '' }) : element('i'),
    element(
      'span',
      {},
      element('b', {}, slotName(session, slot)),
      element('span', {}, summary?.place ?? (problem ? '' : session.say('Empty'))),
      summary && element('small', {}, `${playTime(summary)} · ${date}`),
      warning && element('small', { className: 'gameflag-problem' }, warning),
    ),
  ];
}

async function saveTo(menu: Menu, slots: Slots, slot: SlotView): Promise<string | undefined> {
  const { session } = menu;
  const title = slotName(session, slot);
  const question = slot.changedElsewhere
    ? session.say('Another tab has saved to {}. Overwrite that save?', title)
    : session.say('Overwrite {}?', title);
  if (slot.stored !== undefined && (await menu.ask(question, session.say('Overwrite'))) < 0) return undefined;
  const snapshot = takeSnapshot(session.runner);
  await slots.save(slot, snapshot, summarize(session, snapshot));
  await afterSaving(session);
  return session.player.isLasting
    ? session.say('Saved to {}.', title)
    : session.say('{} will last only until this page closes. Export it to keep it.', title);
}

function slotRow(menu: Menu, slots: Slots, slot: SlotView, tab: 'save' | 'load'): HTMLElement {
  const { session } = menu;
  const title = slotName(session, slot);
  const name = `slot-${slot.id}`;
  const onclick = (): Promise<void> =>
    tab === 'save'
      ? menu.attempt('Not saved: {}', () => saveTo(menu, slots, slot), name)
      : menu.attempt('Not loaded: {}', () => loadSlot(session, slot.id), name);
  const disabled = tab === 'load' && slot.stored === undefined;
  const tool = (label: string, task: () => Promise<string | void>): HTMLElement =>
    Object.assign(
      button(session.say(label), () => menu.attempt('Not done: {}', task, `${label}-${name}`)),
      { name: `${label}-${name}`, ariaLabel: `${session.say(label)} ${title}` },
    );
  const changed = async (change: Promise<void>, message: string): Promise<string> => {
    await change;
    await session.refreshPlayer();
    return message;
  };
  return element(
    'li',
    { className: 'gameflag-row' },
    element(
      'button',
      { type: 'button', className: 'gameflag-slot', name, disabled, onclick },
      ...slotFace(session, slot),
    ),
    slot.canUndo &&
      !(slot.isAutosave && slot.stored) &&
      tool('Undo', () =>
        changed(slots.undo(slot), session.say('{} is back to its previous version.', title)),
      ),
    slot.stored !== undefined && tool('Export', async () => download(session, name, slots.exportSlot(slot))),
    slot.stored !== undefined &&
      tool('Delete', async () =>
        (await menu.ask(session.say('Delete {}?', title), session.say('Delete'))) < 0
          ? undefined
          : changed(slots.remove(slot), session.say('{} is deleted. Undo brings it back.', title)),
      ),
  );
}

export async function slotsPage(menu: Menu, tab: 'save' | 'load'): Promise<Node[]> {
  const { session } = menu;
  const slots = await session.store!.slots();
  const shown = (await slots.list()).filter((slot) => tab === 'load' || !slot.isAutosave);
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener('change', () => picker.files?.[0] && importFile(menu, picker.files[0]));
  const exportAll = (): Promise<void> =>
    menu.attempt(
      'Not exported: {}',
      async () => download(session, 'saves', await slots.exportAll()),
      'export',
    );
  const warning =
    'This browser is not letting the game store anything. Saves will not last unless you export them.';
  return [
    ...(session.player.isLasting
      ? []
      : [element('p', { className: 'gameflag-problem' }, session.say(warning))]),
    element('ul', {}, ...shown.map((slot) => slotRow(menu, slots, slot, tab))),
    element(
      'div',
      { className: 'gameflag-row' },
      Object.assign(button(session.say('Export everything'), exportAll), { name: 'export' }),
      button(session.say('Import a file'), () => picker.click()),
      button(session.say('Download replay'), () =>
        menu.attempt('Not downloaded: {}', () => downloadReplay(session)),
      ),
      picker,
    ),
  ];
}
