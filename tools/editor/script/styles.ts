export const SCRIPT_STYLES = `
.gfe .code-editor { flex: 1; min-height: 0 }
.gfe p.toolbar { margin: 0 }
.gfe .cm-editor { height: 100%; outline: 0; background: var(--back) }
.gfe .cm-editor .cm-scroller { font: 13px/1.6 var(--mono) }
.gfe .cm-editor .cm-content { outline: 0 }
.gfe .cm-editor .cm-gutters { border: 0; color: #8790a8; background: var(--back) }
.gfe .cm-editor .cm-activeLine { background: #ffffff0a }
.gfe .cm-editor .cm-selectionBackground { background: #33507a !important }
.gfe .cm-editor :is(.cm-tooltip, .cm-panels) { border: 1px solid var(--line); border-radius: 6px; color: var(--text); background: var(--raised) }
.gfe .cm-editor .cm-tooltip-autocomplete li[aria-selected] { color: var(--on-accent); background: var(--accent) }
.gfe .graph { height: 100%; overflow: auto }
.gfe .graph > div { position: relative }
.gfe .graph svg { position: absolute }
.gfe .graph path { fill: none; stroke: #6c7591; stroke-width: 1.4 }
.gfe .graph polygon { fill: context-stroke }
.gfe .graph .detour { stroke-dasharray: 4 3 }
.gfe .graph .near { stroke: var(--accent) }
.gfe .node { position: absolute; display: block; height: 28px; padding: 0 6px; overflow: hidden; font-size: 12px; text-overflow: ellipsis }
.gfe .node.choice { border-color: #8f79cf; border-radius: 14px }
.gfe .node.elsewhere { border-style: dashed; color: var(--dim); background: none }
.gfe .node.faulty { border-color: var(--fault); color: var(--fault) }
.gfe .node[aria-current] { border-color: var(--accent); background: var(--chosen) }`;
