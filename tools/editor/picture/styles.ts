export const PICTURE_STYLES = `
.gfe .game-pane { display: flex; flex-direction: column; height: 100%; background: var(--sunken) }
.gfe .picture { flex: 1; position: relative; display: grid; place-items: center; min-height: 0; container-type: size; overflow: hidden }
.gfe .frame { position: relative; width: min(100cqw, 100cqh * var(--shape)); aspect-ratio: var(--shape) }
.gfe .frame > .gameflag { position: absolute !important; inset: 0 !important; width: 100% !important; height: 100% !important;
  min-height: 0 !important; max-width: none !important; margin: 0 !important; outline: 0 }
.gfe .frame:has(> .gameflag:focus-visible)::after { content: ''; position: absolute; inset: 0; border: 1px solid var(--accent); pointer-events: none }
.gfe .held .gameflag[data-state=paused] .gameflag-cover { display: none }
/* The player's error page would take the focus from what is being typed. */
.gfe .gameflag[data-state=error] .gameflag-cover { display: none }
.gfe .gameflag[data-state=error] { opacity: .4 }
.gfe .failure { position: absolute; inset: auto 0 0; max-height: 70%; margin: 0; padding: 8px 10px; overflow: auto; border-top: 2px solid var(--fault);
  background: var(--panel); font: 12px/1.4 var(--mono); white-space: pre-wrap }
.gfe .overlay { position: absolute; inset: 0; pointer-events: none }
.gfe .overlay > svg { position: absolute; inset: 0; width: 100%; height: 100% }
.gfe .handle, .gfe .handle:hover:enabled, .gfe .handle[aria-pressed] { position: absolute; min-height: 0; padding: 0; border: 2px solid #fff; color: #fff;
  background: #fff1; box-shadow: 0 0 0 1px #000a; cursor: move; pointer-events: auto; touch-action: none }
.gfe .handle.spot { width: 28px; height: 28px; border-radius: 50%; translate: -50% -50% }
.gfe .handle.area { border-radius: 0 }
.gfe .handle.corner { width: 14px; height: 14px; border-radius: 2px; cursor: nwse-resize }
.gfe .handle:is([aria-pressed=true], :focus-visible) { z-index: 1; border-color: var(--accent); outline-offset: 2px }
.gfe .tag { position: absolute; bottom: calc(100% + 4px); left: 50%; translate: -50%; display: none; padding: 0 5px; border-radius: 4px;
  color: #fff; background: #10121a; font-size: 11px; pointer-events: none }
.gfe :is(:hover, :focus-visible, [aria-pressed=true]) > .tag { display: block }
.gfe .time, .gfe .time > div { display: flex; gap: 6px; align-items: center }
.gfe .time { flex: 1; min-width: 0 }
.gfe .time button:first-child { width: 58px; color: var(--on-accent); background: var(--accent); border-color: transparent; font-weight: 600 }
.gfe .time output { width: 76px; color: var(--dim); font-variant-numeric: tabular-nums; white-space: nowrap }
.gfe .time input { flex: 1; width: 0; padding: 0 }
.gfe .dev-section h3 { margin: 12px 0 4px; color: var(--dim); font-size: 11px; letter-spacing: .06em; text-transform: uppercase }
.gfe .dev-section :is(label, p), .gfe .replays > div { display: flex; gap: 6px; align-items: center; justify-content: space-between; margin: 0 0 4px }
.gfe .replays > div { justify-content: start; margin-top: 8px }
.gfe .pools { margin-bottom: 12px }
.gfe .flags > input { width: 100%; margin-bottom: 6px }
.gfe .flags label > span { overflow-wrap: anywhere }
.gfe .flags label > span + * { flex: none; width: 130px }
.gfe .chips { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 4px }`;
