// On-screen controls, for as long as the player plays by touch. Each acts as a key named after its action.

import { type Undo, undoAll } from '../../driver/events.ts';
import type { Screen } from '../../screen/define-screen.ts';
import { addStyles, element } from '../dom/elements.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import { actionName, type Naming } from './action-name.ts';

// Games keep their score in a top corner and their dialogue along the bottom. So the menu button drops below
// the corner unless the bar beside the picture has room for it, and on a wide screen the rest sit higher.
const STYLES = `
.gameflag-touch { position: absolute; inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  container-type: size; pointer-events: none; user-select: none; -webkit-user-select: none }
.gameflag:not([data-state=playing], [data-state=loading]) .gameflag-touch, .gameflag-touch [hidden] { display: none }
.gameflag-touch > * { position: absolute }
.gameflag-touch [data-action], .gameflag-stick { pointer-events: auto; touch-action: none; display: grid; place-items: center; box-sizing: border-box;
  border: 2px solid #fff7; border-radius: 50%; background: #0005; color: #fffc; overflow: hidden; text-align: center; line-height: 1.1 }
.gameflag-touch [data-down] { background: #fff5 }
.gameflag-stick { left: 20px; bottom: 9%; width: 124px; height: 124px }
.gameflag-stick > i { width: 52px; height: 52px; border-radius: 50%; background: #fff6 }
.gameflag-buttons { right: 16px; bottom: 9%; display: flex; flex-flow: row-reverse wrap-reverse; gap: 10px; max-width: 146px }
.gameflag-buttons > * { width: 64px; height: 64px }
.gameflag-buttons > :nth-child(odd) { translate: 0 -22px }
.gameflag-touch > [data-action=menu] { right: 8px; width: 44px; height: 44px; font: 20px sans-serif;
  --bar: max(50cqw - 50cqh * var(--shape), 50cqh - 50cqw / var(--shape)); top: clamp(8px, (52px - var(--bar)) * 1000, 13cqh) }
@container (orientation: landscape) {
  .gameflag-stick { left: 6px; bottom: 29%; width: 108px; height: 108px }
  .gameflag-buttons { right: 6px; bottom: 29%; flex-flow: column-reverse wrap-reverse; align-content: flex-start; max-height: 138px }
  .gameflag-buttons > :nth-child(odd) { translate: none }
}`;

const USUAL_BUTTONS = ['confirm', 'cancel'];
const FACES: Record<string, string> = {
  confirm: 'A',
  cancel: 'B',
  menu: '☰',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
};
const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** Of the stick's radius. */
const DEAD_ZONE = 0.22;
/** Straight is a wider target than diagonal, since walking on a grid wants one direction at a time. */
const LEAN = 0.5;
const KNOB_TRAVEL = 28;

/** An action that has no button on this screen is reached by touching the picture, and gets a plain dot. */
export function touchLabel(page: Naming, action: string, buttons: readonly string[]): string {
  return FACES[action] ?? (buttons.includes(action) ? actionName(page, action) : '•');
}

/** Follows one finger from landing on an element until it lifts, wherever it slides. */
function followFinger(target: HTMLElement, onChange: (event: PointerEvent, isDown: boolean) => void): void {
  let finger: number | undefined;
  function track(event: PointerEvent): void {
    if (event.type === 'pointerdown') finger = event.pointerId;
    if (event.pointerId !== finger) return;
    const isDown = event.type === 'pointerdown' || event.type === 'pointermove';
    if (!isDown) finger = undefined;
    target.toggleAttribute('data-down', isDown);
    onChange(event, isDown);
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    target.addEventListener(type, track);
}

export function addTouchControls(
  page: Naming & Pick<Page, 'container' | 'controls' | 'loop' | 'view'>,
): Undo {
  const { container, controls, driver, loop, player, view } = page;
  const { width, height } = driver.project.game;

  function touchButton(action: string): HTMLElement {
    const face = element('div', { role: 'button' });
    face.dataset.action = action;
    // The menu waits for the click, or that click would land on whatever the menu puts under the finger.
    if (action === 'menu')
      face.addEventListener('click', ({ timeStamp }) =>
        [true, false].forEach((isDown) => controls.setKey(action, isDown, timeStamp)),
      );
    else followFinger(face, ({ timeStamp }, isDown) => controls.setKey(action, isDown, timeStamp));
    return face;
  }

  const knob = element('i');
  const stick = element('div', { className: 'gameflag-stick' }, knob);
  followFinger(stick, ({ clientX, clientY, timeStamp }, isDown): void => {
    const box = stick.getBoundingClientRect();
    const x = isDown ? (2 * (clientX - box.left)) / box.width - 1 : 0;
    const y = isDown ? (2 * (clientY - box.top)) / box.height - 1 : 0;
    const tilt = Math.hypot(x, y);
    knob.style.translate = [x, y].map((part) => `${(part / Math.max(1, tilt)) * KNOB_TRAVEL}px`).join(' ');
    for (const [action, [dx, dy]] of Object.entries(DIRECTIONS)) {
      controls.setKey(action, tilt > DEAD_ZONE && (x * dx + y * dy) / tilt > LEAN, timeStamp);
    }
  });

  const buttons = element('div', { className: 'gameflag-buttons' });
  const layer = element(
    'div',
    { className: 'gameflag-touch', hidden: true },
    stick,
    buttons,
    touchButton('menu'),
  );
  layer.style.setProperty('--shape', String(width / height));
  view.canvas.after(layer);
  if (!controls.device && matchMedia('(pointer: coarse)').matches) controls.useDevice('touch');

  function layOut(wanted: Screen['touchControls']): void {
    stick.hidden = buttons.hidden = wanted === false;
    // A control that is taken from under a finger would never hear it lift.
    for (const action of Object.keys(controls.bindings))
      if (wanted === false || !(action in DIRECTIONS)) controls.setKey(action, false, 0);
    buttons.replaceChildren(...(typeof wanted === 'object' ? wanted : USUAL_BUTTONS).map(touchButton));
  }

  function labelButtons(): void {
    for (const face of layer.querySelectorAll<HTMLElement>('[data-action]')) {
      const action = face.dataset.action!;
      face.ariaLabel = actionName(page, action);
      face.textContent = touchLabel(page, action, [action]);
    }
  }

  let shown: { wanted: Screen['touchControls']; language: string } | undefined;
  function refresh(): void {
    const isHidden = controls.device !== 'touch';
    if (layer.hidden !== isHidden) layer.hidden = isHidden;
    // While a screen loads, the last one's controls stay.
    const wanted = driver.visit ? driver.visit.definition.touchControls : shown?.wanted;
    const { language } = player;
    if (shown && wanted === shown.wanted && language === shown.language) return;
    shown = { wanted, language };
    layOut(wanted);
    labelButtons();
  }

  return undoAll(
    addStyles(STYLES),
    () => layer.remove(),
    loop.on('before', refresh),
    listen(
      container,
      'pointerdown',
      ({ pointerType }) => pointerType === 'touch' && controls.useDevice('touch'),
    ),
    // A long press would bring up the browser's own menu in the middle of play.
    ...[layer, view.canvas].map((part) =>
      listen(part, 'contextmenu', (event) => layer.hidden || event.preventDefault()),
    ),
    // A touch that opens the menu would end in a click on whatever the menu has put under the finger.
    ...[buttons, view.canvas].map((part) =>
      listen(part, 'touchend', (event) => event.cancelable && event.preventDefault()),
    ),
  );
}
