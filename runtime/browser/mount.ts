import { freshArray } from '../flags/fresh-array.ts';
import type { Project } from '../project/project.ts';
import type { SaveStore } from '../runner/save-store.ts';
import { takeCarriedArray } from './carried-array.ts';
import { listenToKeyboard } from './devices/keyboard.ts';
import { createOverlay } from './overlay.ts';
import { listenToPointers } from './devices/pointers.ts';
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

  function lookAway(): void {
    controls.releaseAll();
    session.pause();
  }
  addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => document.hidden && lookAway());
  // In an iframe, keys go to the page around it until it takes the focus.
  container.addEventListener('pointerdown', () => focus());
  focus();
  // A font that arrives late, such as the Japanese part of one, replaces glyphs painted without it.
  document.fonts.addEventListener('loadingdone', (): void => {
    g.lettering.forget();
    session.isStale = true;
  });
}

/** If the fetch fails the game is still playable, so it is only tried again later. */
function fetchTheRest(session: Session): void {
  import('./after-first-frame.ts').then(
    ({ completeSession }) => completeSession(session),
    (error): void => {
      if (session.store) session.reportUnsaved(error);
      setTimeout(fetchTheRest, RETRY_MS, session);
    },
  );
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
  const gameflag = carried ?? freshArray(project.flags, Math.random() * 2 ** 32);
  const { startInDev } = project as { startInDev?: DevStart };
  await (startInDev ? startInDev(session, gameflag) : session.start(gameflag));
  session.frame(session.now, 0);
  fetchTheRest(session);
}
