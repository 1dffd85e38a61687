import { element } from '../../runtime/browser/dom/elements.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { Undo } from '../../runtime/driver/events.ts';
import { POOL_COLORS, showHitBoxes } from './hit-boxes.ts';
import type { Section } from './section.ts';

export function poolMeters({ driver, painter }: Pick<FirstPage, 'driver' | 'painter'>): Section {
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
