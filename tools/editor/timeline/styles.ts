export const TIMELINE_STYLES = `
.gfe .toolbar .adder > select { margin: 0 }
.gfe .toolbar > .hint.spacer { overflow: hidden; text-align: end; text-overflow: ellipsis; white-space: nowrap }
.gfe .track-scroller { flex: 1; padding: 0 24px; overflow: auto; scroll-padding: 30px 80px 0 }
.gfe .track { position: relative; min-height: 100%; background: linear-gradient(90deg, #ffffff0d 1px, transparent 0) 0 / var(--tick) }
.gfe .ruler { height: 28px }
.gfe .ruler > [aria-hidden] > span { position: absolute; top: 6px; padding-left: 4px; color: var(--dim); font-size: 11px }
.gfe .scrubber { position: absolute; z-index: 2; top: 0; width: 100%; height: 26px; padding: 0; border-width: 0 0 1px; border-radius: 0; background: #ffffff08; appearance: none; cursor: ew-resize }
.gfe .scrubber::-webkit-slider-thumb { width: 1px; appearance: none; opacity: 0 }
.gfe .scrubber::-moz-range-thumb { width: 1px; border: 0; opacity: 0 }
.gfe .playhead { position: absolute; z-index: 1; inset-block: 0; width: 1px; background: var(--accent); pointer-events: none }
.gfe .playhead > span { position: absolute; top: 4px; translate: -50%; padding: 0 5px; border-radius: 4px; color: var(--on-accent); background: var(--accent); font-size: 11px; font-weight: 600; white-space: nowrap }
.gfe .lanes { position: relative; margin-top: 4px }
.gfe .lanes > .hint { padding: 12px; white-space: nowrap }
.gfe .clip, .gfe .clip:hover:enabled, .gfe .clip[aria-pressed] { position: absolute; justify-content: start; gap: 4px; height: 26px; padding: 0 5px; overflow: hidden; border: 0;
  border-left: 3px solid var(--edge); border-radius: 0 5px 5px 0; color: var(--text); background: var(--fill); font-size: 12px; cursor: grab; touch-action: none }
.gfe .clip.spawn { --edge: #7cc4ff; --fill: #22405c }
.gfe .clip.block { --edge: #c3a6ff; --fill: linear-gradient(90deg, #463a6b var(--length), #2a2640 0) }
.gfe .clip.mark { --edge: #a3abc2; --fill: #2c3140 }
.gfe .clip.gate { --edge: #7fdc9a; --fill: repeating-linear-gradient(135deg, #244533 0 6px, #1b3327 6px 12px) }
.gfe .clip.faulty { --edge: var(--fault); --fill: #5c2626 }
.gfe .clip[aria-pressed=true] { z-index: 1; box-shadow: inset 0 0 0 2px var(--accent) }
.gfe .paths polyline { fill: none; stroke: #fff; stroke-opacity: .5; stroke-width: 1.5; stroke-dasharray: 3 4; vector-effect: non-scaling-stroke }
.gfe .paths .selected { stroke: var(--accent); stroke-opacity: 1; stroke-width: 2; stroke-dasharray: none }`;
