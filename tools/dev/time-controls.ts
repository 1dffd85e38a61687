import { button, element } from '../../runtime/browser/dom/elements.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import { download } from '../../runtime/browser/saving/downloads.ts';
import { replayFile } from '../../saves/replay-file.ts';
import type { Section } from './section.ts';
import type { TimeTravel } from './time-travel.ts';

type Parts = Pick<FirstPage, 'driver' | 'overlay' | 'status'>;

/** The slider reaches at least `leastLength` updates, whether or not they have been played. */
export function timeControls({ driver, status }: Parts, time: TimeTravel, leastLength: number = 0): Section {
  const toggle = button('Pause', () => time.setHeld(!status.isHeld));
  const frame = element('output', { ariaLabel: 'Frame', ariaLive: 'off' });
  const slider = element('input', { type: 'range', ariaLabel: 'Time' });
  slider.addEventListener('input', () => time.seek(slider.valueAsNumber));
  slider.addEventListener('pointerup', () => slider.blur());
  const back = button('Back', () => time.seek(time.tick - 1));
  const step = button('Step', () => time.step());
  return {
    nodes: [element('div', {}, toggle, back, step, frame), slider],
    refresh(): void {
      toggle.textContent = status.isHeld ? 'Play' : 'Pause';
      frame.textContent = `frame ${driver.visit?.frame ?? '–'}`;
      if (document.activeElement !== slider)
        Object.assign(slider, { max: Math.max(leastLength, time.length), value: time.tick });
    },
  };
}

export function replayButtons({ driver, overlay }: Parts, time: TimeTravel): Section {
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
  const save = button('Download replay', () => download(driver, 'replay', replayFile(driver)));
  return {
    nodes: [
      element(
        'div',
        {},
        save,
        button('Open replay', () => picker.click()),
        picker,
      ),
    ],
    refresh(): void {},
  };
}
