import { h } from 'preact';
import type { View } from '../state/view.ts';

export const textView: View = {
  name: 'Text',
  room: 'main',
  suits: () => true,
  Component: ({ open }) => h('pre', null, open.text),
};
