import { mapView } from '../map/map-view.ts';
import { pictureView } from '../picture/shapes.ts';
import { scriptView, textView } from '../script/text-views.ts';
import type { View } from '../state/view.ts';
import { tableView } from '../table/table-view.ts';
import { timelineView } from '../timeline/timeline-view.ts';

/** In the order of their tabs. */
export const VIEWS: readonly View[] = [tableView, mapView, timelineView, pictureView, scriptView, textView];
