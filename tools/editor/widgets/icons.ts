import { type ButtonHTMLAttributes, h, type VNode } from 'preact';

/** Outlines in a square of 16. */
const OUTLINES = {
  add: 'M8 3v10M3 8h10',
  back: 'M4 3v10M12 3.5 6.5 8l5.5 4.5z',
  close: 'M4 4l8 8M12 4l-8 8',
  closed: 'M6 4l4 4-4 4',
  copy: 'M6 6h7v7H6zM10 6V3H3v7h3',
  down: 'M8 3v10M4 9l4 4 4-4',
  fault: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1',
  grip: 'M6 4v.1M10 4v.1M6 8v.1M10 8v.1M6 12v.1M10 12v.1',
  link: 'M7 4H3v9h9V9M9 3h4v4M13 3 7.5 8.5',
  opened: 'M4 6l4 4 4-4',
  pause: 'M5.5 3v10M10.5 3v10',
  play: 'M4.5 3l8 5-8 5z',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
  remove: 'M3 4.5h10M6.5 4.5V3h3v1.5M4.5 4.5 5 13h6l.5-8.5',
  rename: 'M3 13l.5-3L11 2.5 13.5 5 6 12.5z',
  restart: 'M3 8a5 5 0 1 0 1.6-3.7M4.5 1.5v3h3',
  script: 'M2.5 3h11v8H7l-3 2.5V11H2.5z',
  stage: 'M2.5 3.5h11v9h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3',
  step: 'M12 3v10M4 3.5 9.5 8 4 12.5z',
  subtract: 'M3 8h10',
  table: 'M2.5 3.5h11v9h-11zM2.5 6.5h11M6.5 3.5v9',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  up: 'M8 13V3M4 7l4-4 4 4',
};

export type IconName = keyof typeof OUTLINES;

export function icon(name: IconName): VNode {
  return h(
    'svg',
    { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': 'true' },
    h('path', { d: OUTLINES[name] }),
  ) as VNode;
}

/** `label` is its accessible name and its tooltip. */
export function iconButton(
  name: IconName,
  label: string,
  onClick: () => unknown,
  more: ButtonHTMLAttributes = {},
): VNode {
  return h(
    'button',
    { type: 'button', class: 'quiet icon-button', title: label, 'aria-label': label, onClick, ...more },
    icon(name),
  ) as VNode;
}
