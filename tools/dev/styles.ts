export const PANEL_WIDTH = '300px';

export const DEV_STYLES = `
.gameflag-dev, .gameflag-dev-handle, .gameflag-dev-faults { position: fixed; z-index: 9; box-sizing: border-box; color-scheme: dark;
  font: 12px/1.4 ui-monospace, monospace; color: #e6e9f0; background: #14171f }
.gameflag-dev { inset: 0 0 0 auto; width: ${PANEL_WIDTH}; padding: 10px; overflow-y: auto }
.gameflag-dev-handle { right: 0; bottom: 0; border: 0; padding: 4px 8px; opacity: .7; cursor: pointer }
.gameflag-dev h3 { margin: 12px 0 4px; font-size: inherit; color: #ffc857 }
.gameflag-dev :is(button, input, select) { font: inherit; box-sizing: border-box; min-width: 0 }
.gameflag-dev > input { width: 100%; margin: 0 0 6px }
.gameflag-dev :is(label, p), .gameflag-dev > div:has(button) { display: flex; gap: 6px; align-items: center; justify-content: space-between; margin: 0 0 4px }
.gameflag-dev > div > :is(select, output) { flex: 1; text-align: end }
.gameflag-dev label > span { overflow-wrap: anywhere }
.gameflag-dev label > span + * { flex: none; width: 110px }
.gameflag-dev-faults { inset: auto 0 0; z-index: 8; max-height: 40%; margin: 0; padding: 8px 12px; overflow: auto; border-top: 2px solid #ff6b6b }
.gameflag-dev-faults:empty { display: none }
/* An author switches to the editor all the time, and wants to see the game change behind it. */
.gameflag[data-state=paused] .gameflag-cover { background: none; align-items: start; justify-content: start; zoom: .6 }`;
