import { MAX_FILE_BYTES } from '../../stages/limits.ts';
import type { Menu } from './menu.ts';

/** From the picker, or dropped on the game. */
export function importFile(menu: Menu, file: File): Promise<void> {
  const { session } = menu;
  return menu.attempt('Not imported: {}', async (): Promise<string | undefined> => {
    // One byte past the limit is enough to be refused, however large the file is.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const pending = await (await session.store!.slots()).prepareImport(file.name, bytes);
    const question = session.say('This file has other high scores and options than this browser.');
    const answer = pending.isDisputed
      ? await menu.ask(question, session.say('Keep mine'), session.say("Use the file's"))
      : 0;
    if (answer < 0) return undefined;
    const filled = await pending.apply(answer === 1);
    await session.refreshPlayer();
    await menu.show('load');
    if (filled.length === 0) return session.say('Imported. It held no save that was not already here.');
    return filled.length === 1
      ? session.say('Imported into slot {}.', filled[0])
      : session.say('Imported {} saves.', filled.length);
  });
}
