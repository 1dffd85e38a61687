import { h, type VNode } from 'preact';
import type { ViewProps } from '../state/view.ts';

export function Form({ open }: ViewProps): VNode {
  return h('pre', null, JSON.stringify(open.value, null, 2)) as VNode;
}
