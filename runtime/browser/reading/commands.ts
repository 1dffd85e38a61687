// What a reader can ask for, and by which keys. These are not actions: no screen sees them and no recording holds
// them. Each takes the first of its keys that the game leaves free.

import type { Actions } from '../../input/bindings.ts';
import { isPadCode } from '../page/controls.ts';
import type { Page } from '../page/page.ts';

const SPARE_BUTTONS = ['Pad8', 'Pad10', 'Pad11'];

export const COMMANDS = {
  back: { name: 'Previous line', keys: ['PageUp', 'KeyB', 'Pad4', ...SPARE_BUTTONS] },
  skip: { name: 'Skip', keys: ['KeyF', 'KeyK', 'Digit1', 'Pad5', ...SPARE_BUTTONS] },
  auto: { name: 'Auto', keys: ['KeyP', 'KeyO', 'Digit2', 'Pad3', ...SPARE_BUTTONS] },
  log: { name: 'Log', keys: ['KeyL', 'KeyH', 'Digit3', 'Pad2', ...SPARE_BUTTONS] },
  choice: { name: 'Previous choice', keys: ['Home', 'KeyC', 'Pad6', ...SPARE_BUTTONS] },
  forward: { name: 'Next line, if read', keys: ['PageDown', 'KeyN', 'Pad7', ...SPARE_BUTTONS] },
} as const;

export type Command = keyof typeof COMMANDS;

type Parts = Pick<Page, 'controls' | 'driver' | 'player'>;

/** The name under which the player's own keys are stored, beside those of the actions. */
const storedName = (command: Command): string => `reading:${command}`;

export function commandsOf({ driver }: Pick<Page, 'driver'>): Command[] {
  return driver.project.game.rollback
    ? ['back', 'skip', 'auto', 'log', 'choice', 'forward']
    : ['skip', 'auto', 'log'];
}

/** The command on each key or button that has one. A command has at most one of each. */
export function commandsByCode(page: Parts): Map<string, Command> {
  const own = page.player.settings.bindings ?? {};
  const commands = commandsOf(page);
  const byCode = new Map<string, Command>();
  function give(command: Command, codes: readonly string[]): void {
    for (const code of codes) {
      const hasOne = [...byCode].some(
        ([other, owner]) => owner === command && isPadCode(other) === isPadCode(code),
      );
      if (!hasOne && !byCode.has(code) && !page.controls.isBound(code)) byCode.set(code, command);
    }
  }
  for (const command of commands) give(command, own[storedName(command)] ?? []);
  for (const command of commands) give(command, COMMANDS[command].keys);
  return byCode;
}

export function codesOf(page: Parts, command: Command): string[] {
  return [...commandsByCode(page)].flatMap(([code, owner]) => (owner === command ? code : []));
}

/** The changes to the stored bindings that put a command on this key, and take any other off it. */
export function remapCommand(page: Parts, command: Command, code: string): Actions {
  const own = page.player.settings.bindings ?? {};
  return Object.fromEntries(
    commandsOf(page).map((each) => {
      const kept = (own[storedName(each)] ?? []).filter((other) =>
        each === command ? isPadCode(other) !== isPadCode(code) : other !== code,
      );
      return [storedName(each), each === command ? [code, ...kept] : kept];
    }),
  );
}
