import { FORM_STYLES } from '../form/styles.ts';
import { PICTURE_STYLES } from '../picture/styles.ts';
import { THEME } from '../widgets/theme.ts';

const LAYOUT = `
.gfe-root { position: fixed; inset: 0; z-index: 10 }
.gfe-shell { display: grid; height: 100%; gap: 1px; background: var(--line); grid-template: 'top top top' auto 'project game form' minmax(0, 1fr) 'project view form' 270px / 220px minmax(0, 1fr) 380px }
.gfe-shell[data-room=main] { grid-template: 'top top top' auto 'project view game' 300px 'project view form' minmax(0, 1fr) / 220px minmax(0, 1fr) 380px }
.gfe-top { grid-area: top }
.gfe-project { grid-area: project; display: flex; flex-direction: column; align-items: start; overflow: auto; background: var(--panel) }
.gfe-game { grid-area: game; display: flex; flex-direction: column; min-width: 0; min-height: 0; background: var(--sunken) }
.gfe-view { grid-area: view; display: flex; flex-direction: column; min-width: 0; min-height: 0; background: var(--back) }
.gfe-view-body { flex: 1; display: flex; flex-direction: column; min-height: 0 }
.gfe-form { grid-area: form; overflow: auto; background: var(--panel) }`;

export const STYLES: string = [THEME, LAYOUT, FORM_STYLES, PICTURE_STYLES].join('\n');
