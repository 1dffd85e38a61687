// Save, Load and Options: real DOM over a frozen game.

import type { MenuTab } from '../../screen/define-screen.ts';
import { addStyles, button, element } from '../dom.ts';
import type { Session } from '../session.ts';
import { causeOf } from './causes.ts';
import { importFile } from './file-transfer.ts';
import { listenToMenuKeys } from './menu-keys.ts';
import { followAction } from './navigation.ts';
import { optionsPage } from './options-page.ts';
import { slotsPage } from './slots-page.ts';
import { MENU_STYLES } from './styles.ts';

export interface Menu {
  session: Session;
  /** Draws a tab again, with the focus on the control whose `name` is given, if it is still there. */
  show(tab?: MenuTab, focusName?: string): Promise<void>;
  /** Runs a task, says what it returns or why it failed, and draws the tab again. */
  attempt(failure: string, task: () => Promise<string | void>, focusName?: string): Promise<void>;
  /** Resolves to the position of the answer chosen, or to −1 if the player backs out. */
  ask(question: string, ...answers: string[]): Promise<number>;
}

const TAB_NAMES: Record<MenuTab, string> = { save: 'Save', load: 'Load', options: 'Options' };

addStyles(MENU_STYLES);

function tabsFor({ store, runner, failure }: Session): MenuTab[] {
  const canSave = runner.visit && !failure && runner.visit.definition.saves !== false;
  return [...(store && canSave ? (['save'] as const) : []), ...(store ? (['load'] as const) : []), 'options'];
}

export async function showMenu(session: Session, firstTab?: MenuTab, dropped?: File): Promise<void> {
  const tabs = tabsFor(session);
  let current = firstTab && tabs.includes(firstTab) ? firstTab : tabs[0];
  let backOut = (): void => session.carryOn();
  let isBusy = false;

  const header = element('div', { className: 'gameflag-tabs' });
  const body = element('div', { className: 'gameflag-page' });
  const status = element('p', { className: 'gameflag-status', role: 'status' });
  const panel = session.overlay.cover(header, body, status);
  Object.assign(panel, { role: 'dialog', ariaModal: 'true' });
  panel.classList.add('gameflag-menu');
  session.onMenuAction = (action) => followAction(panel, action, backOut);
  listenToMenuKeys(panel, session);
  panel.focus();
  // A notice that is still showing would cover the tabs.
  session.overlay.notify('');

  const menu: Menu = {
    session,
    async show(tab = current, focusName): Promise<void> {
      const page = tab === 'options' ? optionsPage(menu) : await slotsPage(menu, tab);
      current = tab;
      panel.ariaLabel = session.say('Menu');
      backOut = (): void => session.carryOn();
      const tabButtons = tabs.map((name) => {
        const open = (): Promise<void> =>
          menu.attempt('Could not read the saves: {}', () => menu.show(name), name);
        return Object.assign(button(session.say(TAB_NAMES[name]), open), {
          name,
          ariaCurrent: String(name === tab),
        });
      });
      header.replaceChildren(
        ...tabButtons,
        button(session.say('Resume'), () => session.carryOn()),
      );
      body.replaceChildren(...page);
      const controls = [...panel.querySelectorAll<HTMLButtonElement>('button,input,select')].filter(
        (each) => !each.disabled,
      );
      (
        controls.find((each) => each.name === focusName) ?? controls.find((each) => body.contains(each))
      )?.focus();
    },
    async attempt(failure, task, focusName): Promise<void> {
      if (isBusy) return;
      isBusy = true;
      status.textContent = '';
      const outcome = await task().catch((error: Error) => session.say(failure, causeOf(session, error)));
      if (panel.isConnected) await menu.show(current, focusName).catch(() => {});
      // The player may have left the menu while a write was under way, and must still hear that it failed.
      if (outcome && !panel.isConnected) session.overlay.notify(outcome);
      status.textContent = outcome ?? '';
      isBusy = false;
    },
    ask: (question, ...answers) =>
      new Promise((resolve): void => {
        backOut = (): void => resolve(-1);
        const buttons = answers.map((answer, i) => button(answer, () => resolve(i)));
        const choices = element(
          'div',
          { className: 'gameflag-row' },
          ...buttons,
          button(session.say('Cancel'), backOut),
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
  session.onMenuDrop = (file) => importFile(menu, file);
  await menu.show();
  if (dropped) await importFile(menu, dropped);
}
