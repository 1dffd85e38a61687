// Save, Load, Options and Log: real DOM over a frozen game.

import { type Undo, undoAll } from '../../driver/events.ts';
import { navigatePanel } from '../devices/panel-navigation.ts';
import { addStyles, button, element } from '../dom/elements.ts';
import { listen } from '../dom/lifetime.ts';
import type { MenuPage } from '../page/status.ts';
import type { Reading } from '../reading/reading.ts';
import { onFileDropped } from '../saving/dropped-files.ts';
import type { Saving } from '../saving/saving.ts';
import { actionButtons } from './action-buttons.ts';
import { causeOf } from './causes.ts';
import { importFile } from './file-transfer.ts';
import { logPage } from './log-page.ts';
import type { Menu, MenuParts } from './menu-api.ts';
import { optionsPage, showFullscreenState } from './options-page.ts';
import { slotsPage } from './slots-page.ts';
import { MENU_STYLES } from './styles.ts';

const TAB_NAMES: Record<MenuPage, string> = { save: 'Save', load: 'Load', log: 'Log', options: 'Options' };

function tabsFor({ driver: { visit, failure } }: MenuParts, saving: Saving | undefined): MenuPage[] {
  if (!saving) return ['options'];
  const canSave = visit && !failure && visit.definition.saves !== false;
  return canSave ? ['save', 'load', 'options'] : ['load', 'options'];
}

export function showMenu(page: MenuParts, saving: Saving | undefined, reading: Reading | undefined): Undo {
  const { container, controls, overlay, words } = page;
  const { tab: firstTab, file: dropped } = page.status.menuRequest!;
  const tabs = tabsFor(page, saving);
  if (reading?.history.lines.length) tabs.push('log');
  const resume = (): void => page.status.resume();
  let current = firstTab && tabs.includes(firstTab) ? firstTab : tabs[0];
  /** Set while a question is up. */
  let cancelQuestion: (() => void) | undefined;
  let isBusy = false;

  const removeStyles = addStyles(MENU_STYLES);
  const header = element('div', { className: 'gameflag-tabs' });
  const body = element('div', { className: 'gameflag-page' });
  const status = element('p', { className: 'gameflag-status', role: 'status' });
  const { panel, close } = overlay.cover(header, body, status);
  Object.assign(panel, { role: 'dialog', ariaModal: 'true' });
  panel.classList.add('gameflag-menu');
  panel.focus();
  // A notice that is still showing would cover the tabs.
  overlay.notify('');

  const menu: Menu = {
    page,
    hasOnlyTouch: controls.device === 'touch' && !matchMedia('(any-pointer: fine)').matches,
    hasDialogue: page.driver.project.hasDialogue ?? reading !== undefined,
    say: (english, value) => words.say(english, value),
    async show(tab = current, focusName): Promise<void> {
      const rows = await rowsOf(tab);
      const wasLog = current === 'log';
      current = tab;
      panel.ariaLabel = words.say('Menu');
      cancelQuestion = undefined;
      const tabButtons = tabs.map((name) => {
        const open = (): Promise<void> =>
          menu.attempt('Could not read the saves: {}', () => menu.show(name), name);
        return Object.assign(button(words.say(TAB_NAMES[name]), open), {
          name,
          ariaCurrent: String(name === tab),
        });
      });
      header.replaceChildren(...tabButtons, ...actionButtons(page), button(words.say('Resume'), resume));
      body.replaceChildren(...rows);
      // Pages share the one box. The backlog is read from its end, and any other page from its start.
      if (tab === 'log' || wasLog) body.scrollTop = tab === 'log' ? body.scrollHeight : 0;
      const enabled = [...panel.querySelectorAll<HTMLButtonElement>('button,input,select')].filter(
        (each) => !each.disabled,
      );
      (
        enabled.find((each) => each.name === focusName) ??
        body.querySelector<HTMLElement>('[data-first]') ??
        enabled.find((each) => body.contains(each))
      )?.focus();
    },
    async attempt(failure, task, focusName): Promise<void> {
      if (isBusy) return;
      isBusy = true;
      status.textContent = '';
      const outcome = await task().catch((error: Error) => words.say(failure, causeOf(menu, error)));
      if (panel.isConnected) await menu.show(current, focusName).catch(() => {});
      // The player may have left the menu while a write was under way, and must still hear that it failed.
      if (outcome && !panel.isConnected) overlay.notify(outcome);
      status.textContent = outcome ?? '';
      isBusy = false;
    },
    ask: (question, ...answers) =>
      new Promise((resolve): void => {
        cancelQuestion = (): void => resolve(-1);
        const buttons = answers.map((answer, i) => button(answer, () => resolve(i)));
        const choices = element(
          'div',
          { className: 'gameflag-row' },
          ...buttons,
          button(words.say('Cancel'), cancelQuestion),
        );
        header.replaceChildren();
        body.replaceChildren(
          element(
            'div',
            { className: 'gameflag-question', role: 'group', ariaLabel: question },
            element('p', {}, question),
            choices,
          ),
        );
        choices.querySelector('button')!.focus();
      }),
  };

  function rowsOf(tab: MenuPage): Node[] | Promise<Node[]> {
    if (tab === 'log') return logPage(menu, reading!);
    return tab === 'options' ? optionsPage(menu) : slotsPage(menu, saving!, tab);
  }

  async function showFirstTab(): Promise<void> {
    try {
      await menu.show();
    } catch (error) {
      // Options need no storage, and have the way back to the game.
      await menu.show('options');
      status.textContent = words.say('Could not read the saves: {}', causeOf(menu, error as Error));
    }
    if (dropped && saving) await importFile(menu, saving.store, dropped);
  }

  void showFirstTab();
  return undoAll(
    removeStyles,
    close,
    () => cancelQuestion?.(),
    navigatePanel(panel, controls, () => (cancelQuestion ?? resume)()),
    listen(container, 'fullscreenchange', () => showFullscreenState(panel)),
    saving && onFileDropped(container, (file) => importFile(menu, saving.store, file)),
  );
}
