// Saves as files: the buttons under the list of slots.

import type { Dispute, SaveStore, Slots } from '../../runner/save-store.ts';
import { MAX_FILE_BYTES } from '../../stages/limits.ts';
import { button, element } from '../dom/elements.ts';
import { download, downloadReplay } from '../saving/downloads.ts';
import type { Menu } from './menu-api.ts';

const OPTION_NAMES: Record<string, string> = {
  language: 'Language',
  musicVolume: 'Music',
  soundVolume: 'Sound effects',
  voiceVolume: 'Voices',
  textSpeed: 'Text speed',
  textSize: 'Text size',
  autoSpeed: 'Auto speed',
  skipsUnread: 'Skip unread text too',
  reducedMotion: 'Reduce motion',
  bindings: 'Controls',
};

function questionAbout(menu: Menu, { records, options }: Dispute): string {
  const names = options.map((name) => menu.say(OPTION_NAMES[name] ?? name));
  return [
    menu.say('This file differs from what this browser has.'),
    records > 0 && menu.say('Using it replaces {} of your high scores and records.', records),
    names.length > 0 && menu.say('Using it replaces these options: {}.', names.join(', ')),
    menu.say('Its saves are added either way.'),
  ]
    .filter(Boolean)
    .join(' ');
}

function slotsReport(menu: Menu, filled: string[]): string {
  if (filled.length === 0) return menu.say('Imported. It held no save that was not already here.');
  if (filled.length > 1) return menu.say('Imported {} saves.', filled.length);
  return Number(filled[0])
    ? menu.say('Imported into slot {}.', filled[0])
    : menu.say('Imported an autosave.');
}

/** From the picker, or dropped on the game. */
export function importFile(menu: Menu, store: SaveStore, file: File): Promise<void> {
  return menu.attempt('Not imported: {}', async (): Promise<string | undefined> => {
    // One byte past the limit is enough to be refused, however large the file is.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const { dispute, apply } = await (await store.slots()).prepareImport(file.name, bytes);
    const answer = dispute
      ? await menu.ask(questionAbout(menu, dispute), menu.say('Keep mine'), menu.say("Use the file's"))
      : 0;
    if (answer < 0) return undefined;
    const filled = await apply(answer === 1);
    await menu.page.player.read();
    await menu.show('load');
    if (!dispute) return slotsReport(menu, filled);
    const outcome = answer === 1 ? 'Undo import brings your own values back.' : 'Your own values were kept.';
    return `${slotsReport(menu, filled)} ${menu.say(outcome)}`;
  });
}

function exportButton(menu: Menu, slots: Slots): HTMLElement {
  const task = async (): Promise<void> => download(menu.page.driver, 'saves', await slots.exportAll());
  const control = button(menu.say('Export everything'), () =>
    menu.attempt('Not exported: {}', task, 'export'),
  );
  return Object.assign(control, { name: 'export' });
}

async function undoImportButton(menu: Menu, slots: Slots): Promise<HTMLElement | undefined> {
  const last = await slots.lastImport();
  if (!last) return undefined;
  async function swap(): Promise<string> {
    await slots.undoImport();
    await menu.page.player.read();
    return menu.say(last!.isUndone ? "The file's values are back." : 'Your own values are back.');
  }
  const label = menu.say(last.isUndone ? 'Redo import' : 'Undo import');
  return Object.assign(
    button(label, () => menu.attempt('Not done: {}', swap, 'undo-import')),
    { name: 'undo-import' },
  );
}

export async function fileButtons(menu: Menu, store: SaveStore, slots: Slots): Promise<HTMLElement> {
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener('change', () => picker.files?.[0] && importFile(menu, store, picker.files[0]));
  return element(
    'div',
    { className: 'gameflag-row' },
    exportButton(menu, slots),
    button(menu.say('Import a file'), () => picker.click()),
    await undoImportButton(menu, slots),
    button(menu.say('Download replay'), () =>
      menu.attempt('Not downloaded: {}', () => downloadReplay(menu.page.driver, store)),
    ),
    picker,
  );
}
