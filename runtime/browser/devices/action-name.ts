import { spellAction, splitAction } from '../../input/player-actions.ts';
import type { Page } from '../page/page.ts';

export type Naming = Pick<Page, 'driver' | 'words'>;

/** What the player knows an action as. */
export function actionName(page: Naming, action: string): string {
  const { driver, words } = page;
  const { actionNames } = driver.project;
  if (Object.hasOwn(actionNames, action)) return words.ofGame(actionNames[action]);
  const owned = splitAction(action);
  if (owned.player > 1) return `${words.say('Player {}', owned.player)}: ${actionName(page, owned.action)}`;
  return words.say(spellAction(action));
}
