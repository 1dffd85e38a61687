import { DEFAULT_VOLUME } from '../audio.ts';
import { button, element } from '../dom.ts';
import type { Menu } from './menu.ts';

function volume({ session }: Menu, label: string, name: 'musicVolume' | 'soundVolume'): HTMLElement {
  const slider = element('input', { type: 'range', name, max: '100', step: '10' });
  slider.valueAsNumber = (session.player.settings[name] ?? DEFAULT_VOLUME) * 100;
  slider.addEventListener('input', (): void => {
    session.player.change({ [name]: slider.valueAsNumber / 100 });
    session.applyPlayer();
  });
  return element('label', { className: 'gameflag-option' }, label, slider);
}

function languages(menu: Menu): HTMLElement[] {
  const { player, runner } = menu.session;
  const buttons = runner.project.game.languages.map((code): HTMLElement => {
    const choice = button(
      new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code,
      (): Promise<void> => {
        player.language = code;
        menu.session.applyPlayer();
        return menu.show('options', code);
      },
    );
    return Object.assign(choice, { name: code, lang: code, ariaPressed: String(code === player.language) });
  });
  return buttons.length > 1
    ? [
        element(
          'div',
          { className: 'gameflag-option' },
          'Language',
          element('div', { className: 'gameflag-row' }, ...buttons),
        ),
      ]
    : [];
}

export function optionsPage(menu: Menu): Node[] {
  return [
    volume(menu, 'Music', 'musicVolume'),
    volume(menu, 'Sound effects', 'soundVolume'),
    ...languages(menu),
  ];
}
