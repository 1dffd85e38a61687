import type { Actions } from '../../screen/define-game.ts';
import { actionName } from '../action-name.ts';
import { isPadCode } from '../devices/gamepads.ts';
import { labelOf } from '../devices/labels.ts';
import { button, element } from '../dom.ts';
import type { Menu } from './menu.ts';
import { MENU_ACTIONS } from './navigation.ts';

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
  const { session } = menu;
  const { controls, player } = session;
  const question = session.say(
    isPad ? 'Press a gamepad button for "{}".' : 'Press a key for "{}".',
    actionName(session, action),
  );
  const pressed = new Promise<string>((resolve) => (controls.capture = resolve));
  const code = await Promise.race([pressed, menu.ask(question)]);
  controls.capture = undefined;
  // A press on the other device backs out.
  if (typeof code !== 'string' || isPadCode(code) !== isPad) return undefined;
  const rival = clashWithMenu(controls.bindings, action, code);
  if (rival) return session.say('That is already used for "{}".', actionName(session, rival));
  player.change({ bindings: { ...player.settings.bindings, ...rebound(controls.bindings, action, code) } });
  session.applyPlayer();
  return undefined;
}

export function remappingRows(menu: Menu): HTMLElement[] {
  const { session } = menu;
  const rows = Object.entries(session.controls.bindings).map(([action, codes]): HTMLElement => {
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
        ariaLabel: `${actionName(session, action)}, ${session.say(isPad ? 'Gamepad' : 'Keyboard')}: ${shown}`,
      });
    });
    return element(
      'div',
      { className: 'gameflag-binding' },
      element('span', {}, actionName(session, action)),
      ...buttons,
    );
  });
  const heading = element(
    'div',
    { className: 'gameflag-binding', ariaHidden: 'true' },
    ...['', 'Keyboard', 'Gamepad'].map((name) => element('small', {}, session.say(name))),
  );
  const reset = button(session.say('Reset controls'), (): Promise<void> => {
    session.player.change({ bindings: {} });
    session.applyPlayer();
    return menu.show('options', 'reset');
  });
  return [
    heading,
    ...rows,
    element('div', { className: 'gameflag-row' }, Object.assign(reset, { name: 'reset' })),
  ];
}
