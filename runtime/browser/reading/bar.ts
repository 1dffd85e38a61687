// Back, Skip, Auto and Log, for a mouse or a finger, while a line is on show. The bar keeps clear of text, answers
// and the touch controls. It stays where it is for as long as it can, since a reader presses Back many times.

import { type Undo, undoAll } from '../../driver/events.ts';
import { type Area, overlaps } from '../../math/numbers.ts';
import { isInScript } from '../../reading/free-play.ts';
import type { Pace } from '../../reading/pace.ts';
import { labelOf } from '../devices/labels.ts';
import type { PictureMarks } from '../devices/picture-marks.ts';
import { grown } from '../devices/touch-layout.ts';
import { addStyles, button, element } from '../dom/elements.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import { placeBar } from './bar-layout.ts';
import { codesOf, type Command, commandsOf } from './commands.ts';

const STYLES = `
.gameflag-reading { position: absolute; display: flex; gap: 4px; width: max-content; font-size: 14px; user-select: none; -webkit-user-select: none }
.gameflag-reading[hidden], .gameflag:not([data-state=playing], [data-state=loading]) .gameflag-reading { visibility: hidden }
.gameflag .gameflag-reading > button { padding: 5px 10px; white-space: nowrap; touch-action: manipulation;
  background: var(--gameflag-panel, #16213a); box-shadow: inset 0 0 0 1px #fff4 }
.gameflag-reading[data-touch] > button { min-width: 44px; min-height: 44px }
.gameflag .gameflag-reading > [aria-pressed=true] { background: var(--gameflag-accent, #ffc857); color: var(--gameflag-panel, #16213a) }
.gameflag .gameflag-reading > [aria-disabled=true] { color: #fff6; cursor: default }`;

const LABELS: Partial<Record<Command, string>> = { back: 'Back', skip: 'Skip', auto: 'Auto', log: 'Log' };
/** In pictures. The bar does not blink in a short pause between two lines of a script. */
const LINGER = 45;
/** In CSS pixels. */
const CLEARANCE = { mouse: 2, touch: 8 };

export interface BarCommands {
  pace: Pace;
  isAvailable(command: Command): boolean;
  carryOut(command: Command): unknown;
}

type Parts = Pick<
  Page,
  'container' | 'controls' | 'driver' | 'painter' | 'player' | 'status' | 'view' | 'words'
>;

function setAttribute(target: Element, name: string, value: string): void {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

export function addBar(page: Parts, marks: PictureMarks, { pace, isAvailable, carryOut }: BarCommands): Undo {
  const { container, controls, driver, painter, player, view, words } = page;
  const buttons = commandsOf(page)
    .filter((command) => command in LABELS)
    .map((command) => [command, button('', () => carryOut(command))] as const);
  // A finger has the touch controls' own button, and a mouse would have none.
  const menuButton = button('', () => page.status.state === 'playing' && page.status.openMenu());
  const bar = element('div', { className: 'gameflag-reading', role: 'group', hidden: true });
  let place: Area | undefined;
  /** What the labels and the place were worked out for. */
  let fitted: unknown[] = [];
  /** The areas among which no place was found, so that the search is not repeated for each picture. */
  let crowd = '';
  let sinceLine = Infinity;

  function relabel(): void {
    bar.ariaLabel = words.say('Reading');
    bar.toggleAttribute('data-touch', controls.device === 'touch');
    Object.assign(menuButton, { textContent: words.say('Menu'), hidden: controls.device === 'touch' });
    for (const [command, control] of buttons) {
      control.textContent = words.say(LABELS[command]!);
      control.title = codesOf(page, command).map(labelOf).join(' / ');
    }
    place = undefined;
    crowd = '';
  }

  function touchControls(): Area[] {
    const shown = container.querySelectorAll<HTMLElement>('.gameflag-touch:not([hidden]) > :not([hidden])');
    return Array.from(shown, ({ style }): Area => {
      const [x, y, width, height] = [style.left, style.top, style.width, style.height].map(Number.parseFloat);
      return { x, y, width, height };
    });
  }

  function keepClear(): void {
    const clearance = CLEARANCE[controls.device === 'touch' ? 'touch' : 'mouse'];
    const needed = [...marks.areasOf('target', 'text'), ...touchControls()].map((area) =>
      grown(area, clearance),
    );
    if (place && !needed.some((area) => overlaps(area, place!))) return;
    if (!place && crowd === JSON.stringify(needed)) return;
    const { width, height } = driver.visit!.viewport;
    const areas = [marks.inRoom({ x: 0, y: 0, width, height }), { x: 0, y: 0, ...view.room }];
    const size = { width: bar.offsetWidth, height: bar.offsetHeight };
    place = placeBar(controls.device === 'touch' ? areas.slice(1) : areas, size, needed);
    crowd = place ? '' : JSON.stringify(needed);
    if (place) Object.assign(bar.style, { left: `${place.x}px`, top: `${place.y}px` });
  }

  function isWanted(): boolean {
    return !!driver.visit!.shownLine || pace.mode === 'skip' || (sinceLine < LINGER && isInScript(driver));
  }

  function refresh(): void {
    const { shownLine, viewport } = driver.visit!;
    if (isWanted()) {
      const now = [player.language, player.settings.bindings, controls.device, view.room, viewport.width];
      if (now.some((each, i) => each !== fitted[i])) relabel();
      fitted = now;
      keepClear();
    } else place = undefined;
    sinceLine = shownLine ? 0 : sinceLine + 1;
    const isShown = place !== undefined;
    if (bar.hidden === isShown) bar.hidden = !isShown;
    if (!isShown) return;
    for (const [command, control] of buttons) {
      setAttribute(control, 'aria-disabled', String(!isAvailable(command)));
      if (command === 'skip' || command === 'auto')
        setAttribute(control, 'aria-pressed', String(pace.mode === command));
    }
  }

  bar.append(...buttons.map(([, control]) => control), menuButton);
  view.canvas.after(bar);
  painter.invalidate();
  return undoAll(
    addStyles(STYLES),
    () => bar.remove(),
    marks.gatherWhile(isWanted),
    marks.on('drawn', refresh),
    driver.on('entry', ({ cause }) => cause === 'seek' || (sinceLine = Infinity)),
    // A button that took the focus would take the next Enter or Space from the game too.
    listen(bar, 'mousedown', (event) => event.preventDefault()),
  );
}
