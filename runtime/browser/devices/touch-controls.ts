// On-screen controls, for as long as the player plays by touch. Each acts as a key named after its action.
//
// They must not hide the game. One that is near something to tap goes away, and one that is over text or the
// hero fades to a faint ring. The menu button moves instead, since no thumb rests on it.

import { type Undo, undoAll } from '../../driver/events.ts';
import { type Area, overlaps } from '../../math/numbers.ts';
import type { Screen } from '../../screen/define-screen.ts';
import { addStyles, element } from '../dom/elements.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import { actionName, type Naming } from './action-name.ts';
import type { PictureMarks } from './picture-marks.ts';
import { grown, placeButton, placeMenuButton, placeStick, TAP_SLACK, topStripOf } from './touch-layout.ts';
import { createButton, createStick, DIRECTIONS } from './touch-parts.ts';

const STYLES = `
.gameflag-touch { position: absolute; inset: 0; pointer-events: none; user-select: none; -webkit-user-select: none }
.gameflag:not([data-state=playing], [data-state=loading]) .gameflag-touch, .gameflag .gameflag-touch [hidden] { display: none }
.gameflag-touch > * { position: absolute; pointer-events: auto; touch-action: none; display: grid; place-items: center; box-sizing: border-box;
  border: 2px solid #fff7; border-radius: 50%; background: #0005; color: #fffc; overflow: hidden; text-align: center; line-height: 1.1 }
.gameflag-touch > [data-down] { background: #fff5 }
.gameflag-touch > [data-action=menu] { font: 20px sans-serif }
.gameflag-stick > i { width: 52px; height: 52px; border-radius: 50%; background: #fff6 }
.gameflag-touch > [data-faded], .gameflag-touch > [data-faded] > i { border: 1px solid #fff3; background: none; color: transparent }`;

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

type Wanted = Screen['touchControls'];
type Parts = Naming & Pick<Page, 'container' | 'controls' | 'loop' | 'painter' | 'player' | 'view'>;

function touchButtonsOf(wanted: Wanted): readonly string[] {
  return wanted === false ? [] : (wanted ?? USUAL_BUTTONS);
}

/** What is written on an action's control. One that has none on this screen is reached by tapping the picture. */
export function touchLabel(page: Naming, action: string, wanted: Wanted): string {
  const isShown =
    action === 'menu' ||
    (wanted !== false && action in DIRECTIONS) ||
    touchButtonsOf(wanted).includes(action);
  return isShown ? (FACES[action] ?? actionName(page, action)) : page.words.say('Tap');
}

export function addTouchControls(page: Parts, marks: PictureMarks): Undo {
  const { container, controls, driver, loop, painter, player, view } = page;
  const stick = createStick(controls);
  const menuButton = createButton(controls, 'menu');
  const layer = element('div', { className: 'gameflag-touch', hidden: true });
  /** Where the stick and each button are. */
  let places = new Map<HTMLElement, Area>();
  let menuPlace: Area | undefined;
  let shown: { wanted: Wanted; language: string; room: unknown } | undefined;

  function moveTo({ style }: HTMLElement, { x, y, width, height }: Area): void {
    Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }

  function layOut(wanted: Wanted): void {
    // A control that is taken from under a finger would never hear it lift.
    for (const action of Object.keys(controls.bindings))
      if (wanted === false || !(action in DIRECTIONS)) controls.setKey(action, false, 0);
    const buttons = touchButtonsOf(wanted).map((action) => createButton(controls, action));
    places = new Map(buttons.map((button, index) => [button, placeButton(view.room, index)]));
    if (wanted !== false) places.set(stick, placeStick(view.room));
    places.forEach((place, control) => moveTo(control, place));
    // The stick stays in the page if it can, since a thumb may be on it.
    for (const old of layer.querySelectorAll('[data-action]')) old.remove();
    layer.append(...buttons, menuButton);
    stick.hidden = wanted === false;
    for (const face of [...buttons, menuButton]) {
      face.ariaLabel = actionName(page, face.dataset.action!);
      face.textContent = touchLabel(page, face.dataset.action!, wanted);
    }
    menuPlace = undefined;
    painter.invalidate();
  }

  function refresh(): void {
    const isHidden = controls.device !== 'touch';
    if (layer.hidden !== isHidden) layer.hidden = isHidden;
    // While a screen loads, the last one's controls stay.
    const wanted = driver.visit ? driver.visit.definition.touchControls : shown?.wanted;
    const { language } = player;
    if (shown && wanted === shown.wanted && language === shown.language && view.room === shown.room) return;
    shown = { wanted, language, room: view.room };
    layOut(wanted);
  }

  function giveWay(): void {
    if (layer.hidden) return;
    const targets = marks.areasOf('target').map((area) => grown(area, TAP_SLACK));
    const sights = marks.areasOf('text', 'sight');
    for (const [control, place] of places) {
      const isNearTarget = targets.some((area) => overlaps(area, place));
      // One that is held stays until it is let go, but fades.
      control.hidden = isNearTarget && !control.hasAttribute('data-down');
      control.toggleAttribute('data-faded', isNearTarget || sights.some((area) => overlaps(area, place)));
    }
    const taken = [...targets, ...marks.areasOf('text'), ...places.values()];
    const { definition, viewport } = driver.visit!;
    if (!definition.upright) taken.push(marks.inRoom(topStripOf(viewport)));
    const current = menuPlace;
    if (!current || taken.some((area) => overlaps(area, current))) {
      menuPlace =
        placeMenuButton(view.room, taken) ?? placeMenuButton(view.room, marks.areasOf('target', 'text'));
      moveTo(menuButton, menuPlace ?? placeMenuButton(view.room, [])!);
    }
    menuButton.toggleAttribute('data-faded', !menuPlace || sights.some((area) => overlaps(area, menuPlace!)));
  }

  layer.append(stick);
  view.canvas.after(layer);
  return undoAll(
    addStyles(STYLES),
    () => layer.remove(),
    loop.on('before', refresh),
    driver.on('entry', () => (menuPlace = undefined)),
    marks.on('drawn', giveWay),
    listen(
      container,
      'pointerdown',
      ({ pointerType }) => pointerType === 'touch' && controls.useDevice('touch'),
    ),
    // A long press would bring up the browser's own menu in the middle of play.
    listen(container, 'contextmenu', (event) => isOnGame(event) && !layer.hidden && event.preventDefault()),
    // A touch that opens the menu would end in a click on whatever the menu has put under the finger.
    listen(container, 'touchend', (event) => isOnGame(event) && event.cancelable && event.preventDefault()),
  );

  function isOnGame({ target }: Event): boolean {
    return target === view.canvas || (layer.contains(target as Node) && target !== menuButton);
  }
}
