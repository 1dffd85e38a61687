export const FORM_STYLES = `
.gfe .form { padding: 4px 10px 24px }
.gfe .form p { margin: 0; font-size: 12px; overflow-wrap: anywhere }
.gfe .crumbs { display: flex; flex-wrap: wrap; align-items: center; min-height: 34px }
.gfe .crumbs > button { padding: 0 2px 0 0; color: var(--link) }
.gfe .crumbs > button::after { content: '›' / ''; margin-right: 3px; color: var(--dim) }
.gfe .field { position: relative; padding: 3px 0; border-radius: 5px }
.gfe .field.selected { background: var(--chosen); box-shadow: 0 0 0 3px var(--chosen) }
.gfe .field-head { display: flex; gap: 4px; align-items: start }
.gfe .field-head > .key { flex: none; width: 84px; padding-top: 3px; overflow: hidden; text-overflow: ellipsis }
.gfe .item > .field-head > .key { width: 20px; color: var(--dim); text-align: center }
.gfe .absent > .field-head > .key { color: var(--dim) }
.gfe .control { display: flex; flex: 1; gap: 6px; align-items: center; min-width: 0; min-height: 26px }
.gfe :is(.control, .part, .picker) > :is(input[type=text], input[type=number], textarea, select) { flex: 1; width: 0 }
.gfe .control textarea { field-sizing: content; min-height: 46px; resize: none }
.gfe input[type=checkbox] { width: 16px; min-height: 0; height: 16px }
.gfe input[type=color] { width: 26px; height: 26px; padding: 1px }
.gfe .code { font-family: var(--mono); white-space: pre }
.gfe [aria-invalid=true] { border-color: var(--fault) }
.gfe .part { display: flex; flex: 1; gap: 4px; align-items: center; min-width: 0; color: var(--dim) }
.gfe .part > input { padding-inline: 6px 0; color: var(--text) }
.gfe .notes { padding-left: 88px }
.gfe :is(.group, .item) > .notes { padding-left: 24px }
.gfe .notes .hint { font-size: 11.5px; line-height: 1.35 }
.gfe .disclosure { flex: 1; justify-content: start; gap: 4px; padding: 0 4px 0 0; overflow: hidden }
.gfe .disclosure .key { color: var(--text); font-weight: 600 }
.gfe .disclosure .fault { display: flex }
.gfe .summary { margin-left: 4px; overflow: hidden; text-overflow: ellipsis }
.gfe .group > .group-body { margin-left: 7px; padding-left: 9px; border-left: 1px solid var(--line) }
.gfe .actions { display: flex; flex: none }
.gfe .actions .icon-button { width: 24px }
.gfe .group > .field-head > .actions { position: absolute; right: 0; border-radius: 5px; background: var(--panel); opacity: 0 }
.gfe .group > .field-head:is(:hover, :focus-within) > .actions { position: static; opacity: 1 }
@media (hover: none) { .gfe .group > .field-head > .actions { position: static; opacity: 1 } }
.gfe .branch > select { max-width: 110px; padding-inline: 2px; border-color: transparent; color: var(--dim); background: var(--panel) }
.gfe .field:not(.group) > .field-head > .branch > select { width: 22px; padding: 0; color: transparent; appearance: none;
  height: 26px; background: radial-gradient(circle, var(--dim) 1.2px, transparent 1.7px) center / 5px 5px repeat-y content-box; padding-block: 4.5px }
.gfe .branch option { color: var(--text); background: var(--panel) }
.gfe .add { margin-top: 2px }
.gfe .adder > select { width: 150px; margin-top: 4px; border-style: dashed; background: var(--panel) }`;
