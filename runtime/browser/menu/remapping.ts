import type { Undo } from '../../driver/events.ts';
import type { Actions } from '../../screen/define-game.ts';
import { actionName } from '../devices/action-name.ts';
import { labelOf } from '../devices/labels.ts';
import { MENU_ACTIONS } from '../devices/panel-navigation.ts';
import { button, element } from '../dom/elements.ts';
import { isPadCode } from '../page/controls.ts';
import type { Menu } from './menu-api.ts';

/** The menu is heard on every screen, so a game's own action cannot share with it, and may have nothing to swap. */
function clashWithMenu(bindings: Actions, action: string, code: string): string | undefined {
  return Object.keys(bindings).find(
    (rival) =>
      bindings[rival].includes(code) &&
      [action, rival].includes('menu') &&
      MENU_ACTIONS.includes(rival) !== MENU_ACTIONS.includes(action),
  );
}

/** `code` replaces the action's keys on that device. An action that this would leave with none gets the old ones. */
function rebound(bindings: Actions, action: string, code: string): Actions {
  // Escape stays where it is, so that a player who forgets their menu key can still get back here.
  const onDevice = (each: string): boolean => isPadCode(each) === isPadCode(code) && each !== 'Escape';
  const changes = { [action]: [code, ...bindings[action].filter((each) => !onDevice(each))] };
  for (const [rival, codes] of Object.entries(bindings)) {
    if (
      rival === action ||
      !codes.includes(code) ||
      MENU_ACTIONS.includes(rival) !== MENU_ACTIONS.includes(action)
    )
      continue;
    const left = codes.filter((each) => each !== code);
    changes[rival] = left.some((each) => isPadCode(each) === isPadCode(code))
      ? left
      : [...bindings[action].filter((each) => onDevice(each) && each !== code), ...left];
  }
  return changes;
}

async function remap(menu: Menu, action: string, isPad: boolean): Promise<string | undefined> {
  const { controls, player } = menu.page;
  const question = menu.say(
    isPad ? 'Press a gamepad button for "{}".' : 'Press a key for "{}".',
    actionName(menu.page, action),
  );
  let stopCapturing: Undo | undefined;
  const pressed = new Promise<string>((resolve) => (stopCapturing = controls.capture(resolve)));
  const code = await Promise.race([pressed, menu.ask(question)]);
  stopCapturing?.();
  // A press on the other device backs out.
  if (typeof code !== 'string' || isPadCode(code) !== isPad) return undefined;
  const rival = clashWithMenu(controls.bindings, action, code);
  if (rival) return menu.say('That is already used for "{}".', actionName(menu.page, rival));
  player.changeSettings({
    bindings: { ...player.settings.bindings, ...rebound(controls.bindings, action, code) },
  });
  return undefined;
}

export function remappingRows(menu: Menu): HTMLElement[] {
  const { controls, player } = menu.page;
  const rows = Object.entries(controls.bindings).map(([action, codes]): HTMLElement => {
    const buttons = [false, true].map((isPad): HTMLElement => {
      const name = `${action}-${isPad ? 'pad' : 'key'}`;
      const shown =
        codes
          .filter((code) => isPadCode(code) === isPad)
          .map(labelOf)
          .join(', ') || '–';
      const change = button(shown, () =>
        menu.attempt('Not done: {}', () => remap(menu, action, isPad), name),
      );
      return Object.assign(change, {
        name,
        ariaLabel: `${actionName(menu.page, action)}, ${menu.say(isPad ? 'Gamepad' : 'Keyboard')}: ${shown}`,
      });
    });
    return element(
      'div',
      { className: 'gameflag-binding' },
      element('span', {}, actionName(menu.page, action)),
      ...buttons,
    );
  });
  const heading = element(
    'div',
    { className: 'gameflag-binding', ariaHidden: 'true' },
    ...['', 'Keyboard', 'Gamepad'].map((name) => element('small', {}, menu.say(name))),
  );
  const reset = button(menu.say('Reset controls'), (): Promise<void> => {
    player.changeSettings({ bindings: {} });
    return menu.show('options', 'reset');
  });
  return [
    heading,
    ...rows,
    element('div', { className: 'gameflag-row' }, Object.assign(reset, { name: 'reset' })),
  ];
}
