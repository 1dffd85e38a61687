export const WIDGET_STYLES = `
.gfe .tabs { display: flex; align-self: stretch; gap: 2px; margin-block: -4px }
.gfe .tabs > button { padding: 0 12px; border: 0; border-bottom: 2px solid transparent; border-radius: 0; color: var(--dim); background: none }
.gfe .tabs > [aria-selected=true] { color: var(--text); border-color: var(--accent) }
.gfe .thumbnail { flex: none; image-rendering: pixelated }
.gfe .unset { color: var(--dim) }
.gfe ::placeholder { color: var(--dim); opacity: .85 }
.gfe .picker { display: flex; flex: 1; flex-wrap: wrap; gap: 4px; align-items: center; min-width: 0 }
.gfe .picker > select { flex: 1; width: 0 }
.gfe .gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(68px, 1fr)); gap: 4px; width: 100%; max-height: 300px; overflow: auto }
.gfe .gallery > button { flex-direction: column; justify-content: end; gap: 2px; height: 68px; padding: 4px 2px; font-size: 11px }
.gfe .gallery span { max-width: 100%; overflow: hidden; text-overflow: ellipsis }
.gfe dialog { width: min(460px, 90vw) }
.gfe dialog form { display: grid; gap: 10px }
.gfe dialog :is(h2, p) { margin: 0; overflow-wrap: anywhere }
.gfe dialog h2 { font-size: 15px }
.gfe .buttons { display: flex; gap: 8px; justify-content: end; margin-top: 4px }
.gfe .buttons > button { min-width: 76px; min-height: 30px }
.gfe .labelled { display: grid; grid-template-columns: 70px minmax(0, 1fr); gap: 8px; align-items: center }
.gfe .labelled > span { color: var(--dim) }
.gfe .labelled > span::first-letter { text-transform: uppercase }
.gfe .splitter { position: absolute; z-index: 3; touch-action: none }
.gfe .splitter:hover { background: var(--accent) }
.gfe .along-x { inset: 0 auto 0 -3px; width: 5px; cursor: col-resize }
.gfe .along-y { inset: -3px 0 auto; height: 5px; cursor: row-resize }`;
