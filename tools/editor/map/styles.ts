export const MAP_STYLES = `
.gfe .map-scroller { flex: 1; min-height: 0; overflow: auto; scroll-padding: 40px; background: var(--sunken); isolation: isolate }
.gfe .sheet { position: relative; margin: auto; overflow: clip; background: #2b3345; cursor: cell }
.gfe .sheet > canvas { position: absolute; image-rendering: pixelated }
.gfe .cursor { position: absolute; border: 2px solid var(--accent); box-shadow: 0 0 0 1px #000a; pointer-events: none }
.gfe .thing, .gfe .thing:hover:enabled, .gfe .thing[aria-pressed] { position: absolute; min-height: 0; padding: 0; border: 2px solid var(--edge); border-radius: 3px;
  background: var(--fill); transform-origin: 0 0; cursor: move; touch-action: none }
.gfe .thing.seen { --edge: transparent; --fill: none }
.gfe .thing.seen:hover { --edge: #fff }
.gfe .thing.event { --edge: #8fd0ff; --fill: #3d9bff55 }
.gfe .thing.place { --edge: #fffd; --fill: #fff2; border-style: dashed !important }
.gfe .thing.line { --edge: transparent; --fill: none; pointer-events: none }
.gfe .thing.faulty { --edge: #ff5c5c }
.gfe .thing[aria-pressed=true] { --edge: var(--accent) !important; z-index: 2 !important; box-shadow: 0 0 0 1px #000a }
.gfe .outline { position: absolute; inset: -2px; overflow: visible; fill: none; stroke: #fffd; stroke-width: 4; stroke-dasharray: 8 4 }
.gfe .outline > * { pointer-events: stroke }
.gfe .figure { position: absolute; bottom: -2px; flex: none; margin: -2px; margin-bottom: 0; pointer-events: none }
.gfe .figure > svg { display: block; width: 100%; height: 100% }
.gfe .resizer { position: absolute; right: -6px; bottom: -6px; width: 10px; height: 10px; background: var(--accent); box-shadow: 0 0 0 1px #000a; cursor: nwse-resize }
.gfe .pane.event-script { flex: none; max-height: 70%; border-top: 1px solid var(--line) }`;
