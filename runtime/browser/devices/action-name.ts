import { inLanguage } from '../../text/localize.ts';
import type { Page } from '../page/page.ts';

export type Naming = Pick<Page, 'driver' | 'player' | 'words'>;

/** What the player knows an action as. Unless the game names it, `giveUp` is "give up" and `panel12` "panel 12". */
export function actionName({ driver, player, words }: Naming, action: string): string {
  const { actionNames } = driver.project;
  if (Object.hasOwn(actionNames, action)) return inLanguage(actionNames[action], player.language);
  return words.say(action.replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase());
}
