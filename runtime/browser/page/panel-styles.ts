// The look of whatever goes over the game: the pause card, notices, the error page and the menu's frame.

export const PANEL_STYLES = `
.gameflag-cover { inset:0; display:flex; align-items:center; justify-content:center; background:#000a; padding:min(3%,16px) }
.gameflag-panel,.gameflag-notice { box-sizing:border-box; background:var(--gameflag-panel,#16213a); border:2px solid var(--gameflag-accent,#ffc857); border-radius:var(--gameflag-radius,6px) }
.gameflag-panel { max-width:100%; max-height:100%; overflow:auto; padding:16px 20px; outline:0; touch-action:manipulation }
.gameflag-rtl :is(.gameflag-panel,.gameflag-notice) { direction:rtl }
.gameflag-rtl :is(button,p) { unicode-bidi:plaintext }
.gameflag h2 { margin:0 0 8px; font:inherit; font-size:1.5em; color:var(--gameflag-accent,#ffc857) }
.gameflag p { margin:0 }
.gameflag-notice { z-index:1; top:8px; left:50%; translate:-50%; width:max-content; max-width:90%; padding:6px 12px; pointer-events:none }
.gameflag-count { position:absolute; top:50%; left:50%; translate:-50% -50%; font-size:96px; text-shadow:0 0 12px #000,3px 3px #000; pointer-events:none }
.gameflag-notice:empty { opacity:0 }
.gameflag pre { direction:ltr; overflow:auto; max-height:clamp(4em,100vh - 260px,50vh); font-size:14px; white-space:pre-wrap; overflow-wrap:anywhere }
.gameflag button { font:inherit; color:inherit; background:var(--gameflag-control,#2b3d63); border:0; border-radius:var(--gameflag-radius,6px); padding:8px 12px; cursor:pointer }
.gameflag pre~button { margin:0 8px 8px 0 }
@media (any-pointer:coarse) { .gameflag .gameflag-panel button { min-width:44px; min-height:44px } }
.gameflag pre[hidden] { display:block; visibility:hidden; height:0; margin:6px 0 }
@media (hover:hover) { .gameflag button:enabled:hover { filter:brightness(1.15) } }
.gameflag-panel :focus { outline:2px solid var(--gameflag-accent,#ffc857); outline-offset:-2px }`;
