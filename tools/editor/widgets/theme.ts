// The editor's colours and its plain controls. `.gfe` keeps them from the game's page, and `revert` keeps that
// page's own rules from them.

export const THEME = `
.gfe { --back: #14161d; --panel: #1c1f29; --raised: #272b38; --hover: #313648; --sunken: #0e1015; --line: #343a4c;
  --text: #e6e9f2; --dim: #a3abc2; --accent: #ffc857; --on-accent: #201803; --chosen: #3a3420; --link: #7cc4ff;
  --fault: #ff8f8f; --warning: #f2c66d; --good: #7fdc9a; --mono: ui-monospace, 'Cascadia Mono', Menlo, Consolas, monospace;
  color-scheme: dark; color: var(--text); background: var(--back); font: 13px/1.45 system-ui, sans-serif; text-align: start }
:where(.gfe) :where(*:not(.gameflag *)) { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: var(--line) transparent }
:where(.gfe) :where(button, input, select, textarea):where(:not(.gameflag *)) { font: inherit; color: inherit; min-width: 0; min-height: 26px;
  margin: 0; padding: 2px 8px; border: 1px solid var(--line); border-radius: 5px; background: var(--sunken); accent-color: var(--accent) }
:where(.gfe) :where(button):where(:not(.gameflag *)) { display: inline-flex; gap: 6px; align-items: center; justify-content: center;
  background: var(--raised); white-space: nowrap; cursor: pointer }
:where(.gfe) :where(button:hover:enabled):where(:not(.gameflag *)) { background: var(--hover) }
:where(.gfe) :where(button:disabled) { opacity: .45; cursor: default }
:where(.gfe) :where(:focus-visible) { outline: 2px solid var(--accent); outline-offset: -1px }
.gfe [hidden] { display: none !important }
.gfe .primary, .gfe .primary:hover:enabled { color: var(--on-accent); background: var(--accent); border-color: transparent; font-weight: 600 }
.gfe .quiet { border-color: transparent; background: none; color: var(--dim) }
.gfe .quiet:hover:enabled { color: var(--text); background: var(--hover) }
.gfe .icon-button { flex: none; width: 26px; padding: 0 }
.gfe button[aria-pressed=true] { color: var(--accent); background: var(--chosen) }
.gfe .icon { flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round }
.gfe .toolbar { display: flex; flex: none; gap: 6px; align-items: center; min-height: 38px; padding: 4px 8px; background: var(--panel) }
.gfe .spacer { flex: 1 }
.gfe .hint { margin: 0; color: var(--dim); font-size: 12px }
.gfe .heading { margin: 0; color: var(--dim); font-size: 11px; font-weight: 600; letter-spacing: .06em; text-transform: uppercase }
.gfe .fault { color: var(--fault) }
.gfe .warning { color: var(--warning) }
.gfe .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }
.gfe dialog { min-width: 340px; padding: 16px; border: 1px solid var(--line); border-radius: 10px; color: inherit; background: var(--panel); box-shadow: 0 12px 40px #000a }
.gfe dialog::backdrop { background: #0008 }`;
