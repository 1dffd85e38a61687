// All that a game does not need in order to show its first frame. It is fetched once that is up.

import type { Visit } from '../runner/visit.ts';
import { createAutosaver } from './autosaver.ts';
import { watchGamepads } from './devices/gamepads.ts';
import { bindingLabel } from './devices/labels.ts';
import { addTouchControls } from './devices/touch-controls.ts';
import { DIRECTIONS } from './menu/navigation.ts';
import { addStyles } from './dom.ts';
import { PANEL_STYLES } from './panel-styles.ts';
import type { Session } from './session.ts';
import { inJapanese } from './words.ts';

export { showErrorPage } from './error-page.ts';
export { reloadIfItHelps } from './reload.ts';

addStyles(PANEL_STYLES);

/** Into a screen's stay: by then its own files have long arrived. */
const FETCH_AHEAD_AT_TICK = 120;
const SCROLLING_KEY = /^(Arrow|Page|Space$|Home$|End$)/;

/** A tab with an out-of-date high score would take a lower one for a record, and store that. */
function listenToOtherTabs(session: Session): void {
  addEventListener('focus', () => void session.refreshPlayer());
  try {
    const tabs = new BroadcastChannel(`gameflag:${session.runner.project.game.id}`);
    tabs.addEventListener('message', () => void session.refreshPlayer());
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes no origin
    session.player.onStored = (): void => tabs.postMessage('player');
  } catch {
    // A browser that denies this denies storage too, so the tabs have nothing to share.
  }
}

function listenForDrops(session: Session): void {
  session.container.addEventListener('dragover', (event) => event.preventDefault());
  session.container.addEventListener('drop', (event): void => {
    const file = event.dataTransfer?.files[0];
    event.preventDefault();
    if (file && session.state === 'menu') session.onMenuDrop?.(file);
    else if (file && session.state !== 'loading') void session.openMenu('load', file);
  });
}

/** By the time that they are needed, the player may be offline, or the site redeployed. */
function fetchAhead({ runner, store }: Session, { screen }: Visit): void {
  const { screens } = runner.project;
  const start = (): unknown =>
    Promise.allSettled([
      ...(screens[screen].next ?? []).map((name) => screens[name].load()),
      store?.slots(),
      import('./menu/menu.ts'),
    ]);
  (window.requestIdleCallback ?? setTimeout)(start);
}

/** The keyboard reaches the menu and the error page as DOM events; a gamepad has to be led there. */
function leadGamepadToPanels(session: Session): void {
  const { controls } = session;
  const { intercept } = controls;
  controls.intercept = (action): boolean => {
    // Some browsers take a gamepad's button as leave to play sound.
    session.speakers?.unlock();
    if (session.state !== 'menu' && session.state !== 'error') return intercept(action);
    session.onMenuAction?.(action);
    return true;
  };
}

/** A held key repeats by itself; a held direction on a gamepad should get down a long page as quickly. */
function repeatInMenu(session: Session, code: string): void {
  const action = Object.keys(DIRECTIONS).find((each) => session.controls.bindings[each].includes(code));
  if (action && session.state === 'menu' && !session.controls.capture) session.onMenuAction?.(action);
}

/** Keys that no action uses would otherwise scroll the page around the iframe, and the game out of sight. */
function holdOuterPageStill({ container }: Session): void {
  addEventListener('keydown', (event): void => {
    const isIdle = event.target === document.body && container.offsetHeight >= document.body.scrollHeight;
    if (isIdle && !event.altKey && !event.metaKey && !event.ctrlKey && SCROLLING_KEY.test(event.code))
      event.preventDefault();
  });
}

export function completeSession(session: Session): void {
  const { controls } = session;
  session.word = (english): string =>
    session.player.language.startsWith('ja') ? inJapanese(english) : english;
  session.display.bindingLabel = (action): string => bindingLabel(session, action);
  if (session.store) {
    session.autosaver = createAutosaver(session);
    listenToOtherTabs(session);
    listenForDrops(session);
  }
  if (!session.player.isLasting)
    session.notify('This browser is not letting the game store anything, so saves will not last.');
  leadGamepadToPanels(session);
  if (window !== parent) holdOuterPageStill(session);
  matchMedia('(prefers-reduced-motion)').addEventListener('change', () => session.applyPlayer());

  const pollGamepads = watchGamepads(controls, {
    onUnplugged: () => session.pause(),
    onRepeat: (code) => repeatInMenu(session, code),
  });
  let visit = session.runner.visit;
  let fetchedFor: Visit | undefined;
  const showTouchControls = addTouchControls(session, () => visit?.definition.touchControls);
  session.beforeFrame = (now): void => {
    visit = session.runner.visit ?? visit;
    pollGamepads(now);
    showTouchControls();
    if (visit && visit !== fetchedFor && visit.recording.ticks >= FETCH_AHEAD_AT_TICK)
      fetchAhead(session, (fetchedFor = visit));
  };
}
