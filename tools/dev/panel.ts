// The dev panel. The key left of 1 opens and closes it.

import { LABEL } from '../../runtime/array/cells.ts';
import { addStyles, button, element } from '../../runtime/browser/dom/elements.ts';
import { listen } from '../../runtime/browser/dom/lifetime.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import { type Undo, undoAll } from '../../runtime/driver/events.ts';
import { aimAt } from '../../runtime/project/places.ts';
import { flagEditor } from './flag-editor.ts';
import { poolMeters } from './pool-meters.ts';
import { REFRESH_MS, type Section } from './section.ts';
import { DEV_STYLES, PANEL_WIDTH } from './styles.ts';
import { replayButtons, timeControls } from './time-controls.ts';
import type { TimeTravel } from './time-travel.ts';

const IS_OPEN = 'gameflag dev panel';

type Parts = Pick<FirstPage, 'driver' | 'overlay' | 'painter' | 'status'>;

function placePicker({ driver }: Parts, time: TimeTravel): Section {
  const picker = element('select', { ariaLabel: 'Screen and stage' });
  let listed: unknown;

  function open(): void {
    const [screen, stage] = picker.value.split('/');
    const gameflag = driver.gameflag.slice();
    aimAt(gameflag, { screen, stage });
    gameflag[LABEL] = 0;
    picker.blur();
    void time.start(gameflag);
  }
  picker.addEventListener('change', open);

  function edit(): void {
    const [screen, stage] = picker.value.split('/');
    location.search = `edit&${new URLSearchParams({ screen, ...(stage && { stage }) })}`;
  }

  return {
    nodes: [element('div', {}, picker, button('Restart', open), button('Edit', edit))],
    refresh(): void {
      const { project, visit } = driver;
      if (listed !== project.screens) {
        const places = Object.entries((listed = project.screens)).flatMap(([screen, { stages }]) =>
          stages.length > 0
            ? stages.map((stage) => new Option(`${screen} / ${stage}`, `${screen}/${stage}`))
            : new Option(screen, `${screen}/`),
        );
        picker.replaceChildren(...places);
      }
      if (visit && document.activeElement !== picker) picker.value = `${visit.screen}/${visit.stage}`;
    },
  };
}

export function addPanel(page: Parts, time: TimeTravel): Undo {
  const removeStyles = addStyles(DEV_STYLES);
  const sections = [
    placePicker(page, time),
    timeControls(page, time),
    replayButtons(page, time),
    poolMeters(page),
    flagEditor(page, time),
  ];
  const panel = element(
    'aside',
    { className: 'gameflag-dev', ariaLabel: 'Dev panel' },
    ...sections.flatMap(({ nodes }) => nodes),
  );
  const handle = Object.assign(
    button('dev', () => setOpen(panel.hidden === true)),
    { className: 'gameflag-dev-handle' },
  );

  function refresh(): void {
    if (!panel.hidden) for (const section of sections) section.refresh();
  }

  function setOpen(isOpen: boolean): void {
    panel.hidden = !isOpen;
    document.documentElement.style.marginRight = handle.style.marginRight = isOpen ? PANEL_WIDTH : '';
    sessionStorage.setItem(IS_OPEN, String(isOpen));
    refresh();
  }

  document.body.append(panel, handle);
  // A button that kept the focus would take the game's keys.
  for (const part of [panel, handle] as HTMLElement[]) {
    part.addEventListener(
      'click',
      ({ target, detail }) =>
        detail > 0 && (target as HTMLElement).closest<HTMLElement>('button,[type=checkbox]')?.blur(),
    );
  }
  setOpen(sessionStorage.getItem(IS_OPEN) === 'true');
  const timer = setInterval(refresh, REFRESH_MS);
  return undoAll(
    removeStyles,
    listen(window, 'keydown', ({ code }) => code === 'Backquote' && setOpen(panel.hidden === true)),
    (): void => {
      clearInterval(timer);
      panel.remove();
      handle.remove();
      document.documentElement.style.marginRight = '';
    },
  );
}
