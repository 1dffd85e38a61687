import type { Project } from '../runtime/project/project.ts';
import type { PlayerRecord, SaveStore, Slots } from '../runtime/runner/save-store.ts';
import { mergePlayer, PLAYER_KEY, type StoredPlayer, storedPlayer, usableValues } from './player-record.ts';
import { memoryShelf, type Shelf } from './shelf.ts';

export function createStore(firstProject: Project, database: Shelf): SaveStore {
  let project = firstProject;
  const usable = database.keys().then(() => database, memoryShelf);
  let slots: Slots | undefined;

  /** Another build wrote the record, and this one has not yet managed to store it in its own terms. */
  let isBehind = false;
  let hasRead = false;

  async function fetchUpdater(): Promise<(project: Project, old: StoredPlayer) => StoredPlayer> {
    return (await Promise.all([import('./update-player.ts'), project.fetchUpdates?.()]))[0].updatePlayer;
  }

  /** Stores changes on top of the updated record. The old one stays too, in case a migration is wrong. */
  async function update(shelf: Shelf, changes: Partial<PlayerRecord>): Promise<void> {
    const updatePlayer = await fetchUpdater();
    await shelf.change([PLAYER_KEY], ([stored]) => {
      const old = storedPlayer(project, stored);
      const record = mergePlayer(project, updatePlayer(project, old), changes);
      return {
        [PLAYER_KEY]: record,
        ...(old.migration < record.migration && { [`${PLAYER_KEY}/${old.migration}`]: old }),
      };
    });
    isBehind = false;
  }

  /** Does not depend on the write, so that a full disk does not hide the high scores. */
  async function catchUp(shelf: Shelf, old: StoredPlayer): Promise<StoredPlayer> {
    isBehind = true;
    const record = (await fetchUpdater())(project, old);
    await update(shelf, {}).catch(() => {});
    return record;
  }

  return {
    async readPlayer(): ReturnType<SaveStore['readPlayer']> {
      const shelf = await usable;
      // A record that cannot be read or updated must not keep the game from starting.
      const found = await Promise.all([shelf.read([PLAYER_KEY]), shelf.keys()]).catch(() => undefined);
      const [[stored], keys] = found ?? [[], []];
      hasRead ||= found !== undefined;
      const old = storedPlayer(project, stored);
      const record = old.build === project.build ? old : await catchUp(shelf, old).catch(() => old);
      const hasSave = keys.some((key) => /^(slot|exit)\/[^/]+$/.test(key));
      return { ...usableValues(project, record), hasSave, isLasting: shelf === database };
    },
    async updatePlayer(changes): Promise<void> {
      const shelf = await usable;
      // Without the stored high score, the game would take any score for a record.
      if (!hasRead && (await shelf.read([PLAYER_KEY]))[0]) changes = { settings: changes.settings };
      if (isBehind) return update(shelf, changes);
      await shelf.change([PLAYER_KEY], ([stored]) => ({
        [PLAYER_KEY]: mergePlayer(project, stored, changes),
      }));
    },
    swap(edited): void {
      project = edited;
      slots = undefined;
    },
    close: () => database.close(),
    async slots(): Promise<Slots> {
      const [{ createSlots }, shelf] = await Promise.all([
        import('./slots.ts'),
        usable,
        project.fetchUpdates?.(),
      ]);
      return (slots ??= createSlots(project, shelf));
    },
  };
}
