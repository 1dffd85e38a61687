import { button, element } from '../dom/elements.ts';
import { goToTitle } from '../page/go-to-title.ts';
import { DEFAULT_VOLUME } from '../sound/speakers.ts';
import type { Menu } from './menu-api.ts';
import { readingOptions } from './reading-options.ts';
import { remappingRows } from './remapping.ts';

function labelled(menu: Menu, label: string, input: HTMLInputElement, onInput: () => unknown): HTMLElement {
  input.addEventListener('input', onInput);
  return element('label', { className: 'gameflag-option' }, menu.say(label), input);
}

function volume(menu: Menu, label: string, name: 'musicVolume' | 'soundVolume' | 'voiceVolume'): HTMLElement {
  const { player } = menu.page;
  const slider = element('input', { type: 'range', name, max: '100', step: '10' });
  slider.valueAsNumber = (player.settings[name] ?? DEFAULT_VOLUME) * 100;
  return labelled(menu, label, slider, () => player.changeSettings({ [name]: slider.valueAsNumber / 100 }));
}

function reducedMotion(menu: Menu): HTMLElement {
  const { painter, player } = menu.page;
  const box = element('input', { type: 'checkbox', name: 'motion', checked: painter.display.reducedMotion });
  // Set back to what the system says, it goes back to following the system.
  const choice = (): boolean | null =>
    box.checked === matchMedia('(prefers-reduced-motion)').matches ? null : box.checked;
  return labelled(menu, 'Reduce motion', box, () => player.changeSettings({ reducedMotion: choice() }));
}

/** Makes the option's box say whether the game is in fullscreen, which the browser's own keys can change too. */
export function showFullscreenState(panel: HTMLElement): void {
  const box = panel.querySelector<HTMLInputElement>('[name=fullscreen]');
  if (box) box.checked = document.fullscreenElement !== null;
}

function fullscreen(menu: Menu): HTMLElement {
  const { container } = menu.page;
  const box = element('input', {
    type: 'checkbox',
    name: 'fullscreen',
    checked: !!document.fullscreenElement,
  });
  const toggle = (): Promise<void> =>
    box.checked ? container.requestFullscreen() : document.exitFullscreen();
  return labelled(menu, 'Fullscreen', box, () => toggle().catch(() => showFullscreenState(container)));
}

function languages(menu: Menu): HTMLElement {
  const { driver, player } = menu.page;
  /** The catalog comes first, so a failed download leaves the language as it was. */
  async function choose(code: string): Promise<void> {
    await driver.fetchCatalog(code);
    player.chooseLanguage(code);
  }
  const buttons = driver.project.game.languages.map((code): HTMLElement => {
    const choice = button(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code, () =>
      menu.attempt('Not done: {}', () => choose(code), code),
    );
    return Object.assign(choice, { name: code, lang: code, ariaPressed: String(code === player.language) });
  });
  return element(
    'div',
    { className: 'gameflag-option' },
    menu.say('Language'),
    element('div', { className: 'gameflag-row' }, ...buttons),
  );
}

function leaving(menu: Menu): HTMLElement {
  async function leave(): Promise<void> {
    const question = menu.say('Leave for the title? Progress since the last save will be lost.');
    if ((await menu.ask(question, menu.say('Back to title'))) < 0) return;
    await goToTitle(menu.page);
  }
  const control = button(menu.say('Back to title'), () => menu.attempt('Not done: {}', leave, 'title'));
  return element('div', { className: 'gameflag-row' }, Object.assign(control, { name: 'title' }));
}

export function optionsPage(menu: Menu): Node[] {
  const { project, visit } = menu.page.driver;
  return [
    volume(menu, 'Music', 'musicVolume'),
    volume(menu, 'Sound effects', 'soundVolume'),
    !!project.fetchVoices && volume(menu, 'Voices', 'voiceVolume'),
    project.game.languages.length > 1 && languages(menu),
    ...(menu.hasDialogue ? readingOptions(menu) : []),
    reducedMotion(menu),
    document.fullscreenEnabled && fullscreen(menu),
    visit?.screen !== project.game.firstScreen && leaving(menu),
    ...(menu.hasOnlyTouch ? [] : remappingRows(menu)),
  ].filter((row) => row !== false);
}
