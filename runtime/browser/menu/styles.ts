// A game restyles all of this with the --gameflag-* variables, set on its container.

export const MENU_STYLES = `
.gameflag-menu { display: flex; flex-direction: column; gap: 10px; width: 720px; height: 680px; padding: 12px; overflow: hidden; color-scheme: dark }
.gameflag-tabs, .gameflag-row { display: flex; flex-wrap: wrap; gap: 6px }
.gameflag-tabs > :last-child { margin-inline-start: auto }
@media (max-width: 420px) { .gameflag .gameflag-tabs:has([name=log]) > button { padding-inline: 7px } }
@media (max-width: 480px) { .gameflag-tabs > [name^=do-] { order: 1; flex-basis: 100%; margin-block: 6px } }
.gameflag .gameflag-menu :is([aria-current=true], [aria-pressed=true]) {
  background: var(--gameflag-accent, #ffc857); color: var(--gameflag-panel, #16213a); outline-color: var(--gameflag-text, #f4f1e8) }
.gameflag-menu button { min-height: 40px }
.gameflag-menu button:disabled { cursor: default; outline: 0; opacity: .55 }
.gameflag-page { flex: 1; overflow-y: auto; overscroll-behavior: contain; display: flex; flex-direction: column; gap: 10px; scrollbar-color: var(--gameflag-control, #2b3d63) transparent }
.gameflag-page h3 { margin: 0 0 6px; padding-inline-start: 6px; font: inherit; overflow-wrap: anywhere }
.gameflag-page h3 small { font-size: .875em }
.gameflag-page ul { display: grid; gap: 6px; margin: 0; padding: 0; list-style: none }
.gameflag .gameflag-slot { flex: 1 1 280px; min-width: 0; display: flex; align-items: center; gap: 12px; padding: 6px; text-align: start }
.gameflag-slot > :is(img, i) { flex: none; width: 112px; height: 63px; object-fit: cover; background: #0005; border-radius: 3px }
.gameflag-slot > i { height: 40px }
@media (max-width: 480px) { .gameflag-slot > :is(img, i) { width: 72px; height: 40px } .gameflag-page ul { gap: 16px } }
.gameflag-slot > span { display: grid; min-width: 0; overflow-wrap: anywhere }
.gameflag-slot b { font-weight: inherit; color: var(--gameflag-accent, #ffc857) }
.gameflag-slot small { font-size: .875em }
.gameflag-problem { color: var(--gameflag-problem, #ffb4a8) }
.gameflag-status { min-height: 1.3em; overflow-wrap: anywhere; color: var(--gameflag-accent, #ffc857) }
@media (max-height: 480px) { .gameflag-status { min-height: 0 } .gameflag-menu { gap: 6px; padding-bottom: 4px } }
.gameflag-question { margin: auto; display: grid; gap: 16px; justify-items: center; text-align: center }
.gameflag-option { display: flex; flex: none; align-items: center; justify-content: space-between; gap: 12px; min-height: 40px; padding: 0 6px }
.gameflag-option > input { accent-color: var(--gameflag-accent, #ffc857); outline-offset: 4px }
.gameflag-option > [type=checkbox] { width: 22px; height: 22px }
.gameflag-binding { display: grid; flex: none; grid-template-columns: 1fr 1.4fr 1fr; gap: 6px; align-items: center; padding-inline-start: 6px }
.gameflag-binding > small { text-align: center }
.gameflag-binding > span { overflow-wrap: anywhere }
.gameflag-binding > span::first-letter { text-transform: uppercase }
.gameflag-option > [type=range] { width: 55% }
.gameflag-one-of { flex-wrap: wrap; row-gap: 4px }
.gameflag-one-of > .gameflag-row { margin-inline-start: auto }
.gameflag-log { margin: 0; padding: 0; list-style: none }
.gameflag-log > li { display: flex; align-items: center; gap: 6px; padding: 4px 0; border-top: 1px solid var(--gameflag-control, #2b3d63) }
.gameflag-log > li > div { flex: 1; align-self: stretch; min-width: 0; padding: 6px; white-space: pre-line; overflow-wrap: anywhere;
  font-size: calc(1em * var(--gameflag-text-scale)); border-radius: var(--gameflag-radius, 6px) }
.gameflag-log b { font-weight: inherit; color: var(--gameflag-accent, #ffc857) }
.gameflag-log button { font-size: .875em }
.gameflag-answer { border-inline-start: 3px solid var(--gameflag-accent, #ffc857); padding-inline-start: 8px }
.gameflag-log p + .gameflag-answer { margin-top: 4px }
@media (max-width: 480px) { .gameflag-log > li { flex-wrap: wrap; justify-content: end } .gameflag-log > li:has(button + button) > div { flex-basis: 100% } }
@media (max-height: 480px) { .gameflag-page { gap: 4px } }
@media (any-pointer: coarse) {
  .gameflag-option, .gameflag-option > [type=range] { min-height: 44px; margin-block: 0 }
  .gameflag-binding > small { font-size: .875em }
  .gameflag-question > .gameflag-row { justify-content: center; gap: 16px } }`;
