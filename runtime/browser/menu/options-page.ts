import { DEFAULT_VOLUME } from '../audio.ts';
import { element } from '../dom.ts';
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

export function optionsPage(menu: Menu): Node[] {
  return [volume(menu, 'Music', 'musicVolume'), volume(menu, 'Sound effects', 'soundVolume')];
}
