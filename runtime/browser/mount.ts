import { freshArray } from '../array/fresh.ts';
import type { Project } from '../runner/project.ts';
import type { SaveStore } from '../runner/save-store.ts';
import { listenToKeyboard } from './keyboard.ts';
import { createOverlay } from './overlay.ts';
import { listenToPointers } from './pointers.ts';
import { takeCarriedArray } from './reload.ts';
import { Session } from './session.ts';
import { createView } from './view.ts';

/** What the dev server adds to a project: it starts the game in its own way, with its tools attached. */
export type DevStart = (session: Session, gameflag: Int32Array) => Promise<void>;

const FONT_WAIT_MS = 1000;
const RETRY_MS = 20_000;

function listen(session: Session): void {
  const { controls, container, view, g } = session;
  listenToKeyboard(controls, () => session.state !== 'menu' && session.state !== 'error');
  listenToPointers(view.canvas, g.width, g.height, controls);
  controls.intercept = (action): boolean => {
    const { state } = session;
    if (action === 'menu' && (state === 'playing' || state === 'paused')) void session.openMenu();
    else if (state === 'paused' && !view.isLost) session.carryOn();
    return state !== 'playing' || action === 'menu';
  };
  container.addEventListener('click', () => session.state === 'paused' && !view.isLost && session.carryOn());

  container.addEventListener('dragover', (event) => session.store && event.preventDefault());
  container.addEventListener('drop', (event): void => {
    const file = event.dataTransfer?.files[0];
    event.preventDefault();
    if (file && session.state === 'menu') session.onMenuDrop?.(file);
    else if (file && session.state !== 'loading') void session.openMenu('load', file);
  });

  function lookAway(): void {
    controls.releaseAll();
    session.pause();
  }
  addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => document.hidden && lookAway());
  addEventListener('focus', () => void session.refreshPlayer());
  // A font that arrives late, such as the Japanese part of one, replaces glyphs painted without it.
  document.fonts.addEventListener('loadingdone', (): void => {
    g.lettering.forget();
    session.isStale = true;
  });
}

/** A tab with an out-of-date high score would take a lower one for a record, and store that. */
function listenToOtherTabs(session: Session): void {
  try {
    const tabs = new BroadcastChannel(`gameflag:${session.runner.project.game.id}`);
    tabs.addEventListener('message', () => void session.refreshPlayer());
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes no origin
    session.player.onStored = (): void => tabs.postMessage('player');
  } catch {
    // A browser that denies this denies storage too, so the tabs have nothing to share.
  }
}

/** The code for it is not needed for the first frame, so it waits for that. */
async function startAutosaving(session: Session): Promise<void> {
  await new Promise(requestAnimationFrame);
  try {
    session.autosaver = (await import('./autosaver.ts')).createAutosaver(session);
  } catch (error) {
    session.reportUnsaved(error);
    setTimeout(() => startAutosaving(session), RETRY_MS);
  }
}

/**
 * Plays a game in `container`, as large as fits, for as long as the page lives. Resolves once the
 * first screen has started, or the error page says why it could not.
 */
export async function mount(
  container: HTMLElement,
  project: Project,
  options: { saves?: SaveStore } = {},
): Promise<void> {
  const { width, height } = project.game;
  const overlay = createOverlay(container);
  if (container.clientHeight === 0) container.style.aspectRatio = `${width}/${height}`;
  const session = new Session(
    container,
    project,
    await createView(container, width, height),
    overlay,
    options.saves,
  );
  listen(session);
  listenToOtherTabs(session);
  requestAnimationFrame(function frame(now): void {
    requestAnimationFrame(frame);
    session.frame(now);
  });

  const font = document.fonts.load(`16px ${getComputedStyle(container).fontFamily}`).catch(() => {});
  const [carried] = await Promise.all([
    takeCarriedArray(project, options.saves),
    session.player.read(),
    Promise.race([font, new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]),
  ]);
  if (!session.player.isLasting)
    overlay.notify('This browser is not letting the game store anything, so saves will not last.');
  const gameflag = carried ?? freshArray(project.flags, Math.random() * 2 ** 32);
  const { startInDev } = project as { startInDev?: DevStart };
  await (startInDev ? startInDev(session, gameflag) : session.start({ gameflag }));
  if (options.saves) void startAutosaving(session);
}
