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
.gfe .solver { height: 100% }
.gfe .graph { flex: 1; min-height: 0; overflow: auto }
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
.gfe .ending { --mark: #7bd88f; --sign: '★ ' }
.gfe .unseen { --mark: #e8c468; --sign: '? ' }
.gfe .stuck { --mark: var(--fault); --sign: '✕ ' }
.gfe .node:is(.ending, .unseen, .stuck) { padding: 0 2px; box-shadow: 0 0 0 2px var(--mark) }
.gfe .solved li > button::before { content: var(--sign) / ''; white-space: pre; color: var(--mark) }
.gfe .solved { flex: none; max-height: 40%; margin: 0; padding: 4px 8px; overflow: auto; border-top: 1px solid var(--line); list-style: none }
.gfe .solved li > button { height: auto; min-height: 26px; padding: 2px 0; border: 0; text-align: left; white-space: normal; background: none }
.gfe .solved details { margin-left: 16px; color: var(--dim) }
.gfe .solved summary { min-height: 24px }
.gfe .node[aria-current] { border-color: var(--accent); background: var(--chosen) }`;
