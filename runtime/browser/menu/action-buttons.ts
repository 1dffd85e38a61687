import { undoAll } from '../../driver/events.ts';
import { ACTIONS, HELD, PRESSED } from '../../input/channels.ts';
import { actionName } from '../devices/action-name.ts';
import { button } from '../dom/elements.ts';
import type { MenuParts } from './menu-api.ts';

/** Unlike a key's, this press waits out a song's count-in. It is in the row, so it is recorded. */
function pressInNextUpdate({ controls, driver }: MenuParts, action: string): void {
  const stop = undoAll(
    controls.on('row', (row): void => {
      row[ACTIONS + Object.keys(controls.bindings).indexOf(action)] = HELD | PRESSED;
      stop();
    }),
    driver.on('departure', () => stop()),
  );
}

/** A button for each of the screen's `menuActions`. */
export function actionButtons(page: MenuParts): HTMLElement[] {
  const { failure, visit } = page.driver;
  return ((!failure && visit?.definition.menuActions) || []).map((action): HTMLElement => {
    const control = button(actionName(page, action), (): void => {
      pressInNextUpdate(page, action);
      page.status.resume();
    });
    return Object.assign(control, { name: `do-${action}` });
  });
}
