import type { Project } from '../runtime/runner/project.ts';
import type { SaveStore, Slots } from '../runtime/runner/save-store.ts';
import { mergePlayer, PLAYER_KEY, type StoredPlayer, storedPlayer, usableValues } from './player-record.ts';
import { memoryShelf, type Shelf } from './shelf.ts';

export function createStore(project: Project, database: Shelf): SaveStore {
  const usable = database.keys().then(() => database, memoryShelf);
  let slots: Slots | undefined;

  /** The record as it was stays beside the new one, in case a migration turns out to be wrong. */
  async function update(shelf: Shelf, record: StoredPlayer): Promise<StoredPlayer> {
    const { updatePlayer } = await import('./update-player.ts');
    await shelf.change([PLAYER_KEY], ([stored]) => {
      const old = storedPlayer(project, stored);
      record = updatePlayer(project, old);
      return {
        [PLAYER_KEY]: record,
        ...(old.migration < record.migration && { [`${PLAYER_KEY}/${old.migration}`]: old }),
      };
    });
    return record;
  }

  return {
    async readPlayer(): ReturnType<SaveStore['readPlayer']> {
      const shelf = await usable;
      // A record that cannot be read or updated must not keep the game from starting.
      const [[stored], keys] = await Promise.all([shelf.read([PLAYER_KEY]), shelf.keys()]).catch(() => [
        [],
        [],
      ]);
      const old = storedPlayer(project, stored);
      const record = old.build === project.build ? old : await update(shelf, old).catch(() => old);
      const hasSave = keys.some((key) => /^slot\/[^/]+$/.test(key));
      return { ...usableValues(project, record), hasSave, isLasting: shelf === database };
    },
    async updatePlayer(changes): Promise<void> {
      await (
        await usable
      ).change([PLAYER_KEY], ([stored]) => ({ [PLAYER_KEY]: mergePlayer(project, stored, changes) }));
    },
    async slots(): Promise<Slots> {
      const [{ createSlots }, shelf] = await Promise.all([import('./slots.ts'), usable]);
      return (slots ??= createSlots(project, shelf));
    },
  };
}
