// The options of a game that has dialogue.

import type { TextSize, TextSpeed } from '../../input/text-options.ts';
import type { AUTO_WAITS } from '../../reading/pace.ts';
import { button, element } from '../dom/elements.ts';
import type { Menu } from './menu-api.ts';

const SPEEDS: Record<TextSpeed, string> = {
  slow: 'Slow',
  normal: 'Normal',
  fast: 'Fast',
  instant: 'Instant',
};
const SIZES: Record<TextSize, string> = {
  small: 'Small',
  normal: 'Normal',
  large: 'Large',
  largest: 'Largest',
};
const AUTO_SPEEDS: Record<keyof typeof AUTO_WAITS, string> = { slow: 'Slow', normal: 'Normal', fast: 'Fast' };

function oneOf(
  menu: Menu,
  label: string,
  setting: 'textSpeed' | 'textSize' | 'autoSpeed',
  choices: Record<string, string>,
): HTMLElement {
  const { player } = menu.page;
  const stored = player.settings[setting] ?? '';
  const current = Object.hasOwn(choices, stored) ? stored : 'normal';
  const buttons = Object.entries(choices).map(([value, words]): HTMLElement => {
    const name = `${setting}-${value}`;
    const choice = button(menu.say(words), (): Promise<void> => {
      player.changeSettings({ [setting]: value });
      return menu.show('options', name);
    });
    return Object.assign(choice, { name, ariaPressed: String(value === current) });
  });
  return element(
    'div',
    { className: 'gameflag-option gameflag-one-of', role: 'group', ariaLabel: menu.say(label) },
    menu.say(label),
    element('div', { className: 'gameflag-row' }, ...buttons),
  );
}

function skipUnread(menu: Menu): HTMLElement {
  const { player } = menu.page;
  const box = element('input', {
    type: 'checkbox',
    name: 'skipsUnread',
    checked: player.settings.skipsUnread === true,
  });
  box.addEventListener('input', () => player.changeSettings({ skipsUnread: box.checked }));
  return element('label', { className: 'gameflag-option' }, menu.say('Skip unread text too'), box);
}

export function readingOptions(menu: Menu): HTMLElement[] {
  return [
    oneOf(menu, 'Text speed', 'textSpeed', SPEEDS),
    oneOf(menu, 'Text size', 'textSize', SIZES),
    oneOf(menu, 'Auto speed', 'autoSpeed', AUTO_SPEEDS),
    skipUnread(menu),
  ];
}
