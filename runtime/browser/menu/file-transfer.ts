import type { SaveStore } from '../../runner/save-store.ts';
import { MAX_FILE_BYTES } from '../../stages/limits.ts';
import type { Menu } from './menu-api.ts';

/** From the picker, or dropped on the game. */
export function importFile(menu: Menu, store: SaveStore, file: File): Promise<void> {
  return menu.attempt('Not imported: {}', async (): Promise<string | undefined> => {
    // One byte past the limit is enough to be refused, however large the file is.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const pending = await (await store.slots()).prepareImport(file.name, bytes);
    const question = menu.say('This file has other high scores and options than this browser.');
    const answer = pending.isDisputed
      ? await menu.ask(question, menu.say('Keep mine'), menu.say("Use the file's"))
      : 0;
    if (answer < 0) return undefined;
    const filled = await pending.apply(answer === 1);
    await menu.page.player.read();
    await menu.show('load');
    if (filled.length === 0) return menu.say('Imported. It held no save that was not already here.');
    return filled.length === 1
      ? menu.say('Imported into slot {}.', filled[0])
      : menu.say('Imported {} saves.', filled.length);
  });
}
