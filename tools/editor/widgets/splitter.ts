import { h, type VNode } from 'preact';
import { clamp } from '../../../runtime/math/numbers.ts';
import { arrowOf, startDrag } from './drag.ts';

interface SplitterProps {
  label: string;
  /** The pane that it sizes is after it: to its right for `x`, and below it for `y`. */
  axis: 'x' | 'y';
  size: number;
  resize(size: number): void;
}

const LEAST = 160;
const KEY_STEP = 20;

export function Splitter({ label, axis, size, resize }: SplitterProps): VNode {
  const most = Math.round(0.7 * (axis === 'x' ? innerWidth : innerHeight));
  const shift = (by: number): void => resize(Math.round(clamp(size - by, LEAST, most)));
  return h('div', {
    class: `splitter along-${axis}`,
    role: 'separator',
    tabIndex: 0,
    'aria-label': label,
    'aria-orientation': axis === 'x' ? 'vertical' : 'horizontal',
    'aria-valuenow': size,
    'aria-valuemin': LEAST,
    'aria-valuemax': most,
    onPointerDown: (event: PointerEvent) => startDrag(event, { move: (by) => shift(by[axis]) }),
    onKeyDown: (event: KeyboardEvent) => shift((arrowOf(event)?.[axis] ?? 0) * KEY_STEP),
  }) as VNode;
}
