import type { Undo } from '../../driver/events.ts';
import { remap } from '../../input/bindings.ts';
import { friendsIn, JOIN, splitAction, STICK } from '../../input/player-actions.ts';
import { actionName } from '../devices/action-name.ts';
import { labelOf } from '../devices/labels.ts';
import { button, element } from '../dom/elements.ts';
import { isPadCode } from '../page/controls.ts';
import type { Menu } from './menu-api.ts';

function labelsOf(codes: readonly string[], isPad: boolean): string {
  return codes
    .filter((code) => isPadCode(code) === isPad)
    .map(labelOf)
    .join(', ');
}

/** Returns what to tell the player: why it was not done, or what else has changed. */
async function askForKey(menu: Menu, action: string, isPad: boolean): Promise<string | undefined> {
  const { controls, driver, player } = menu.page;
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
  const outcome = remap(driver.project, controls.bindings, action, code);
  if ('usedFor' in outcome)
    return menu.say('That is already used for "{}".', actionName(menu.page, outcome.usedFor));
  player.changeSettings({ bindings: { ...player.settings.bindings, ...outcome.changes } });
  const others = Object.entries(outcome.changes)
    .filter(([other]) => other !== action)
    .map(([other, codes]) => `${actionName(menu.page, other)} (${labelsOf(codes, isPad)})`);
  return others.length > 0 ? menu.say('Also changed: {}', others.join(', ')) : undefined;
}

function bindingButton(menu: Menu, action: string, isPad: boolean): HTMLElement {
  const name = `${action}-${isPad ? 'pad' : 'key'}`;
  const shown = labelsOf(menu.page.controls.bindings[action], isPad) || '–';
  const change = button(shown, () =>
    menu.attempt('Not done: {}', () => askForKey(menu, action, isPad), name),
  );
  return Object.assign(change, {
    name,
    ariaLabel: `${actionName(menu.page, action)}, ${menu.say(isPad ? 'Gamepad' : 'Keyboard')}: ${shown}`,
  });
}

export function remappingRows(menu: Menu): HTMLElement[] {
  const { controls, player } = menu.page;
  const actions = Object.keys(controls.bindings);
  const hasFriends = friendsIn(actions).length > 0;
  const rows = actions.flatMap((name): HTMLElement[] => {
    const { action, player: owner } = splitAction(name);
    if (owner > 1 && STICK.includes(action)) return [];
    // Every gamepad has the same buttons, and each friend has their own key to join with.
    const cells = [
      hasFriends && name === JOIN ? element('i') : bindingButton(menu, name, false),
      owner > 1 ? element('i') : bindingButton(menu, name, true),
    ];
    const title = element('span', {}, actionName(menu.page, name));
    return [element('div', { className: 'gameflag-binding' }, title, ...cells)];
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
