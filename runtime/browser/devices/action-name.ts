import { splitAction } from '../../input/player-actions.ts';
import { inLanguage } from '../../text/localize.ts';
import type { Page } from '../page/page.ts';

export type Naming = Pick<Page, 'driver' | 'player' | 'words'>;

/** What the player knows an action as. Unless the game names it, `giveUp` is "give up" and `panel12` "panel 12". */
export function actionName(page: Naming, action: string): string {
  const { driver, player, words } = page;
  const { actionNames } = driver.project;
  if (Object.hasOwn(actionNames, action)) return inLanguage(actionNames[action], player.language);
  const owned = splitAction(action);
  if (owned.player > 1) return `${words.say('Player {}', owned.player)}: ${actionName(page, owned.action)}`;
  return words.say(action.replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase());
}
