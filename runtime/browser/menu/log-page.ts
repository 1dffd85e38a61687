// The backlog: the lines that the player has been shown, oldest first, with the answers that they gave.

import { textScaleOf } from '../../input/text-options.ts';
import type { PastLine } from '../../reading/history.ts';
import { runsRightToLeft } from '../../text/direction.ts';
import { button, element } from '../dom/elements.ts';
import type { Reading } from '../reading/reading.ts';
import type { Menu } from './menu-api.ts';

function rowOf(menu: Menu, { history, voices }: Reading, line: PastLine, position: number): HTMLElement {
  const { speaker, words, answer, language } = line;
  // As the box decides. `dir="auto"` would turn round a sentence that opens with a foreign name.
  const directionOf = (text: string): string => (runsRightToLeft(text, language) ? 'rtl' : 'ltr');
  const answerLabel = element(
    'small',
    { lang: menu.page.container.lang, dir: 'auto' },
    menu.say('You chose:'),
  );
  // It takes the focus so that keys and a gamepad can scroll the page.
  const text = element(
    'div',
    {
      id: `gameflag-line-${position}`,
      lang: language,
      dir: directionOf(words || (answer ?? '')),
      tabIndex: 0,
    },
    speaker && element('b', {}, speaker),
    words && element('p', {}, words),
    answer !== undefined &&
      element(
        'p',
        { className: 'gameflag-answer' },
        answerLabel,
        ' ',
        element('span', { dir: directionOf(answer) }, answer),
      ),
  );
  const voice = voices.fileOf(line.id);
  const buttons = [
    voice !== undefined && button(menu.say('Listen'), () => voices.play(voice)),
    history.canReturnTo(line) && button(menu.say('Go back'), () => history.returnTo(line)),
  ].filter((control) => control !== false);
  for (const control of buttons) control.setAttribute('aria-describedby', text.id);
  return element('li', {}, text, ...buttons);
}

/** The focus starts on the latest line, which is marked `data-first`. */
export function logPage(menu: Menu, reading: Reading): Node[] {
  const rows = reading.history.lines.map((line, position) => rowOf(menu, reading, line, position));
  const list = element('ol', { className: 'gameflag-log', ariaLabel: menu.say('Log') }, ...rows);
  list.style.setProperty('--gameflag-text-scale', String(textScaleOf(menu.page.driver.gameflag)));
  rows.at(-1)?.firstElementChild!.toggleAttribute('data-first');
  return [list];
}
