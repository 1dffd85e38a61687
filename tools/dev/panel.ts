// The dev panel. The key left of 1 opens and closes it.

import { ENTRY_FRAME, LABEL } from '../../runtime/array/cells.ts';
import { addStyles, button, element } from '../../runtime/browser/dom/elements.ts';
import { download } from '../../runtime/browser/saving/downloads.ts';
import { listen } from '../../runtime/browser/dom/lifetime.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import { type Undo, undoAll } from '../../runtime/driver/events.ts';
import { aimAt } from '../../runtime/project/places.ts';
import { replayFile } from '../../saves/replay-file.ts';
import { flagEditor, type Section } from './flag-editor.ts';
import { POOL_COLORS, showHitBoxes } from './hit-boxes.ts';
import { DEV_STYLES, PANEL_WIDTH } from './styles.ts';
import type { TimeTravel } from './time-travel.ts';

const REFRESH_MS = 100;
const IS_OPEN = 'gameflag dev panel';

type Parts = Pick<FirstPage, 'driver' | 'overlay' | 'painter' | 'status'>;

function placePicker({ driver }: Parts, time: TimeTravel): Section {
  const picker = element('select', { ariaLabel: 'Screen and stage' });
  let listed: unknown;

  function open(): void {
    const [screen, stage] = picker.value.split('/');
    const gameflag = driver.gameflag.slice();
    aimAt(gameflag, { screen, stage });
    gameflag[ENTRY_FRAME] = gameflag[LABEL] = 0;
    picker.blur();
    void time.play({ gameflag, recording: { ticks: 0, changes: [] } });
  }
  picker.addEventListener('change', open);

  return {
    nodes: [element('div', {}, picker, button('Restart', open))],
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

function timeControls({ driver, overlay, status }: Parts, time: TimeTravel): Section {
  const toggle = button('Pause', () => time.setHeld(!status.isHeld));
  const frame = element('output', { ariaLabel: 'Frame', ariaLive: 'off' });
  const slider = element('input', { type: 'range', ariaLabel: 'Time' });
  slider.addEventListener('input', () => time.seek(slider.valueAsNumber));
  slider.addEventListener('pointerup', () => slider.blur());
  const picker = element('input', { type: 'file', hidden: true });
  picker.addEventListener('change', async (): Promise<void> => {
    const [file] = picker.files!;
    try {
      await time.playFile(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      overlay.notify((error as Error).message);
    }
    picker.value = '';
  });
  return {
    nodes: [
      element(
        'div',
        {},
        toggle,
        button('Back', () => time.seek(time.tick - 1)),
        button('Step', () => time.step()),
        frame,
      ),
      slider,
      element(
        'div',
        {},
        button('Download replay', () => download(driver, 'replay', replayFile(driver))),
        button('Open replay', () => picker.click()),
        picker,
      ),
    ],
    refresh(): void {
      toggle.textContent = status.isHeld ? 'Play' : 'Pause';
      frame.textContent = `frame ${driver.visit?.frame ?? '–'}`;
      if (document.activeElement !== slider) Object.assign(slider, { max: time.length, value: time.tick });
    },
  };
}

function poolMeters({ driver, painter }: Parts): Section {
  const boxes = element('input', { type: 'checkbox' });
  const rows = element('div');
  let hideHitBoxes: Undo | undefined;
  boxes.addEventListener('change', (): void => {
    hideHitBoxes?.();
    hideHitBoxes = boxes.checked ? showHitBoxes({ driver, painter }) : undefined;
    painter.invalidate();
  });
  return {
    nodes: [element('h3', {}, 'Pools'), element('label', {}, 'Show hit boxes', boxes), rows],
    refresh(): void {
      const meters = (driver.visit?.pools ?? []).map(({ name, count, end, size }, index): HTMLElement => {
        const row = element('p', {}, element('span', {}, name), `${count} / ${size}, most ${end}`);
        row.style.color = POOL_COLORS[index % POOL_COLORS.length];
        return row;
      });
      rows.replaceChildren(...meters);
    },
  };
}

export function addPanel(page: Parts, time: TimeTravel): Undo {
  const removeStyles = addStyles(DEV_STYLES);
  const sections = [placePicker(page, time), timeControls(page, time), poolMeters(page), flagEditor(page)];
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
