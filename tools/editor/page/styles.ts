import { FORM_STYLES } from '../form/styles.ts';
import { MAP_STYLES } from '../map/styles.ts';
import { PICTURE_STYLES } from '../picture/styles.ts';
import { PROJECT_STYLES } from '../project/styles.ts';
import { SCRIPT_STYLES } from '../script/styles.ts';
import { TABLE_STYLES } from '../table/table-view.ts';
import { TIMELINE_STYLES } from '../timeline/styles.ts';
import { WIDGET_STYLES } from '../widgets/styles.ts';
import { THEME } from '../widgets/theme.ts';

const LAYOUT = `
body > :not(.gfe, vite-error-overlay) { display: none !important }
.gfe { position: fixed; inset: 0; z-index: 10; overflow: auto }
.gfe .shell { display: grid; min-width: 860px; height: 100%; gap: 1px; background: var(--line);
  grid-template: 'top top top' auto 'project bar side' auto 'project game side' minmax(0, 1fr) / 210px minmax(0, 1fr) var(--side) }
.gfe .shell[data-room=below] { grid-template-areas: 'top top top' 'project bar side' 'project game side' 'project view side';
  grid-template-rows: auto auto minmax(0, 1fr) var(--strip) }
.gfe .shell[data-room=main] { grid-template-areas: 'top top top' 'project bar game' 'project view game' 'project view side';
  grid-template-rows: auto 38px min(40vh, var(--side) * 9 / 16) minmax(0, 1fr) }
.gfe .top { grid-area: top; background: var(--back) }
.gfe .top h1 { flex: none; width: 196px; margin: 0; padding-left: 2px; overflow: hidden; font-size: 14px; text-overflow: ellipsis; white-space: nowrap }
.gfe .top a { flex: none; color: var(--link) }
.gfe .saved { flex: none; width: 70px; color: var(--dim); font-size: 12px }
.gfe .notice { flex: 1; max-height: 38px; overflow: hidden }
.gfe .project { grid-area: project; display: flex; flex-direction: column; min-height: 0; background: var(--panel) }
.gfe .file-bar { grid-area: bar; min-width: 0 }
.gfe .path { flex: 1; overflow: hidden; text-align: end; text-overflow: ellipsis; white-space: nowrap }
.gfe .game { grid-area: game; min-width: 0; min-height: 0; background: var(--sunken) }
.gfe :is(.view, .side, .pane) { position: relative; display: flex; flex-direction: column; min-width: 0; min-height: 0 }
.gfe .pane { flex: 1 }
.gfe .view { grid-area: view; background: var(--back) }
.gfe .side { grid-area: side; background: var(--panel) }
.gfe .side > .toolbar { border-bottom: 1px solid var(--line) }
.gfe .side-body { flex: 1; min-height: 0; overflow: auto }`;

export const STYLES: string = [
  THEME,
  WIDGET_STYLES,
  LAYOUT,
  PROJECT_STYLES,
  FORM_STYLES,
  PICTURE_STYLES,
  TABLE_STYLES,
  TIMELINE_STYLES,
  MAP_STYLES,
  SCRIPT_STYLES,
].join('\n');
