import { textView } from '../script/text-view.ts';
import type { View } from '../state/view.ts';

/** In the order of their tabs. */
export const VIEWS: readonly View[] = [textView];
