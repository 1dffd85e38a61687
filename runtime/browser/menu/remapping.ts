import type { Undo } from '../../driver/events.ts';
import { remap } from '../../input/bindings.ts';
import { friendsIn, JOIN, splitAction, STICK } from '../../input/player-actions.ts';
import { actionName } from '../devices/action-name.ts';
import { labelOf } from '../devices/labels.ts';
import { button, element } from '../dom/elements.ts';
import { isPadCode } from '../page/controls.ts';
import { codesOf, type Command, COMMANDS, commandsOf, remapCommand } from '../reading/commands.ts';
import type { Menu } from './menu-api.ts';

function labelsOf(codes: readonly string[], isPad: boolean): string {
  return codes
    .filter((code) => isPadCode(code) === isPad)
    .map(labelOf)
    .join(', ');
}

/** A row of the table: one of the game's actions, or one of a reader's commands. */
interface Bindable {
  id: string;
  name: string;
  codes: readonly string[];
  /** Returns what to tell the player: why it was not done, or what else has changed. */
  bind(code: string): string | undefined;
}

async function askForKey(menu: Menu, { name, bind }: Bindable, isPad: boolean): Promise<string | undefined> {
  const question = menu.say(isPad ? 'Press a gamepad button for "{}".' : 'Press a key for "{}".', name);
  let stopCapturing: Undo | undefined;
  const pressed = new Promise<string>((resolve) => (stopCapturing = menu.page.controls.capture(resolve)));
  const code = await Promise.race([pressed, menu.ask(question)]);
  stopCapturing?.();
  // A press on the other device backs out.
  return typeof code === 'string' && isPadCode(code) === isPad ? bind(code) : undefined;
}

function bindAction(menu: Menu, action: string, code: string): string | undefined {
  const { controls, driver, player } = menu.page;
  const isPad = isPadCode(code);
  const outcome = remap(driver.project, controls.bindings, action, code);
  if ('usedFor' in outcome)
    return menu.say('That is already used for "{}".', actionName(menu.page, outcome.usedFor));
  player.changeSettings({ bindings: { ...player.settings.bindings, ...outcome.changes } });
  const others = Object.entries(outcome.changes)
    .filter(([other]) => other !== action)
    .map(([other, codes]) => `${actionName(menu.page, other)} (${labelsOf(codes, isPad)})`);
  return others.length > 0 ? menu.say('Also changed: {}', others.join(', ')) : undefined;
}

function bindCommand(menu: Menu, command: Command, code: string): string | undefined {
  const { controls, player } = menu.page;
  const action = Object.keys(controls.bindings).find((each) => controls.bindings[each].includes(code));
  if (action) return menu.say('That is already used for "{}".', actionName(menu.page, action));
  player.changeSettings({
    bindings: { ...player.settings.bindings, ...remapCommand(menu.page, command, code) },
  });
  return undefined;
}

function bindingButton(menu: Menu, bindable: Bindable, isPad: boolean): HTMLElement {
  const name = `${bindable.id}-${isPad ? 'pad' : 'key'}`;
  const shown = labelsOf(bindable.codes, isPad) || '–';
  const change = button(shown, () =>
    menu.attempt('Not done: {}', () => askForKey(menu, bindable, isPad), name),
  );
  return Object.assign(change, {
    name,
    ariaLabel: `${bindable.name}, ${menu.say(isPad ? 'Gamepad' : 'Keyboard')}: ${shown}`,
  });
}

/** `has` says whether it can be put on a key, and on a gamepad's button. */
function bindingRow(menu: Menu, bindable: Bindable, has: boolean[] = [true, true]): HTMLElement {
  const cells = [false, true].map((isPad, i) =>
    has[i] ? bindingButton(menu, bindable, isPad) : element('i'),
  );
  return element('div', { className: 'gameflag-binding' }, element('span', {}, bindable.name), ...cells);
}

function commandRow(menu: Menu, command: Command): HTMLElement {
  return bindingRow(menu, {
    id: `reading:${command}`,
    name: menu.say(COMMANDS[command].name),
    codes: codesOf(menu.page, command),
    bind: (code) => bindCommand(menu, command, code),
  });
}

export function remappingRows(menu: Menu): HTMLElement[] {
  const { controls, player } = menu.page;
  const actions = Object.keys(controls.bindings);
  const hasFriends = friendsIn(actions).length > 0;
  const rows = actions.flatMap((name): HTMLElement[] => {
    const { action, player: owner } = splitAction(name);
    if (owner > 1 && STICK.includes(action)) return [];
    const bindable = {
      id: name,
      name: actionName(menu.page, name),
      codes: controls.bindings[name],
      bind: (code: string) => bindAction(menu, name, code),
    };
    // Every gamepad has the same buttons, and each friend has their own key to join with.
    return [bindingRow(menu, bindable, [!(hasFriends && name === JOIN), owner <= 1])];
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
    ...(menu.hasDialogue ? commandsOf(menu.page).map((command) => commandRow(menu, command)) : []),
    element('div', { className: 'gameflag-row' }, Object.assign(reset, { name: 'reset' })),
  ];
}
