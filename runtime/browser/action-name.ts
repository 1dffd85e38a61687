import { inLanguage } from '../text/localize.ts';
import type { Session } from './session.ts';

/** What the player knows an action as. Unless the game names it, `giveUp` is "give up" and `panel12` "panel 12". */
export function actionName(session: Session, action: string): string {
  const { actionNames } = session.runner.project;
  if (Object.hasOwn(actionNames, action)) return inLanguage(actionNames[action], session.player.language);
  return session.say(action.replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase());
}
