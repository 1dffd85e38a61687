export const PROJECT_STYLES = `
.gfe #gfe-search { flex: 1; width: 0 }
.gfe .file-list { flex: 1; min-height: 0; padding: 0 6px 6px; overflow: auto }
.gfe .file-list > p { margin: 8px 4px 2px }
.gfe .folder { display: flex }
.gfe .row { display: flex; flex: 1; justify-content: start; gap: 5px; width: 100%; padding: 2px 4px; text-align: start }
.gfe .row > span { overflow: hidden; text-overflow: ellipsis }
.gfe .row > .fault:has(.icon) { display: flex; flex: none; margin-left: auto }
.gfe .folder-name { color: var(--text); font-weight: 600 }
.gfe .count { flex: none; font-size: 11px }
.gfe .file { padding-left: 20px }
.gfe .file[aria-current] { color: var(--accent); background: var(--chosen) }
.gfe .match { flex-direction: column; align-items: stretch; gap: 0; font-size: 12px; color: var(--text) }
.gfe .where { color: var(--dim); font-size: 11px }
.gfe .problems { display: flex; flex: none; flex-direction: column; max-height: 40%; border-top: 1px solid var(--line) }
.gfe .problems h2 { padding: 8px 10px }
.gfe .problems .match { white-space: normal; overflow-wrap: anywhere }`;
