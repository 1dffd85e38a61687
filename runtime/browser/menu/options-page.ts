import { DEFAULT_VOLUME } from '../audio.ts';
import { button, element } from '../dom.ts';
import { atFirstScreen } from '../error-page.ts';
import type { Session } from '../session.ts';
import type { Menu } from './menu.ts';
import { remappingRows } from './remapping.ts';

function labelled(
  session: Session,
  label: string,
  input: HTMLInputElement,
  onInput: () => unknown,
): HTMLElement {
  input.addEventListener('input', (): void => {
    onInput();
    session.applyPlayer();
  });
  return element('label', { className: 'gameflag-option' }, session.say(label), input);
}

function volume(session: Session, label: string, name: 'musicVolume' | 'soundVolume'): HTMLElement {
  const slider = element('input', { type: 'range', name, max: '100', step: '10' });
  slider.valueAsNumber = (session.player.settings[name] ?? DEFAULT_VOLUME) * 100;
  return labelled(session, label, slider, () =>
    session.player.change({ [name]: slider.valueAsNumber / 100 }),
  );
}

function reducedMotion(session: Session): HTMLElement {
  const box = element('input', { type: 'checkbox', name: 'motion', checked: session.display.reducedMotion });
  // Set back to what the system says, it goes back to following the system.
  const choice = (): boolean | null =>
    box.checked === matchMedia('(prefers-reduced-motion)').matches ? null : box.checked;
  return labelled(session, 'Reduce motion', box, () => session.player.change({ reducedMotion: choice() }));
}

function fullscreen(session: Session): HTMLElement {
  const box = element('input', {
    type: 'checkbox',
    name: 'fullscreen',
    checked: document.fullscreenElement !== null,
  });
  // The browser's own keys leave fullscreen too.
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- each drawing of the page replaces the last one's
  session.container.onfullscreenchange = (): void => void (box.checked = document.fullscreenElement !== null);
  const toggle = (): Promise<void> =>
    box.checked ? session.container.requestFullscreen() : document.exitFullscreen();
  return labelled(session, 'Fullscreen', box, () =>
    toggle().catch(() => (box.checked = document.fullscreenElement !== null)),
  );
}

function languages(menu: Menu): HTMLElement {
  const { session } = menu;
  const buttons = session.runner.project.game.languages.map((code): HTMLElement => {
    const choice = button(
      new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code,
      (): Promise<void> => {
        session.player.language = code;
        session.applyPlayer();
        return menu.show('options', code);
      },
    );
    return Object.assign(choice, {
      name: code,
      lang: code,
      ariaPressed: String(code === session.player.language),
    });
  });
  return element(
    'div',
    { className: 'gameflag-option' },
    session.say('Language'),
    element('div', { className: 'gameflag-row' }, ...buttons),
  );
}

function leaving(menu: Menu): HTMLElement {
  const { session } = menu;
  async function leave(): Promise<void> {
    const question = session.say('Leave for the title? Progress since the last save will be lost.');
    if ((await menu.ask(question, session.say('Back to title'))) < 0) return;
    if (!session.failure) session.autosaver?.consider(session.now, 'pausing');
    await session.start(atFirstScreen(session.runner.checkpoint));
  }
  const control = button(session.say('Back to title'), () => menu.attempt('Not done: {}', leave, 'title'));
  return element('div', { className: 'gameflag-row' }, Object.assign(control, { name: 'title' }));
}

export function optionsPage(menu: Menu): Node[] {
  const { session } = menu;
  const { project, visit } = session.runner;
  return [
    volume(session, 'Music', 'musicVolume'),
    volume(session, 'Sound effects', 'soundVolume'),
    project.game.languages.length > 1 && languages(menu),
    reducedMotion(session),
    document.fullscreenEnabled && fullscreen(session),
    visit?.screen !== project.game.firstScreen && leaving(menu),
    ...remappingRows(menu),
  ].filter((row) => row !== false);
}
