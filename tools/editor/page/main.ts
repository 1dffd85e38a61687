// The dev server adds this module to the game's page when the address has `?edit`.

import { h, render } from 'preact';
import type { ViteHotContext } from 'vite/types/hot.d.ts';
import { addStyles, element } from '../../../runtime/browser/dom/elements.ts';
import { stageFile } from '../../../runtime/project/project.ts';
import { liveGame } from '../../dev/live-game.ts';
import { type Checked, CHECKED, type Edited, EDITED, HELLO } from '../../dev/messages.ts';
import { ask } from '../state/ask.ts';
import { Editor } from '../state/editor.ts';
import { Shell } from './shell.ts';
import { STYLES } from './styles.ts';

const hot = (import.meta as ImportMeta & { hot: ViteHotContext }).hot;
const editor = new Editor(ask);
hot.on(EDITED, ({ files }: Edited) => editor.follow(files));
hot.on(CHECKED, ({ faults }: Checked) => (editor.faults.value = faults));
hot.send(HELLO);
void liveGame.then((game) => (editor.game.value = game));

addStyles(STYLES);
render(
  h(Shell, { editor }),
  document.body.appendChild(element('div', { className: 'gfe gfe-root', lang: 'en' })),
);

await editor.follow([]);
const address = new URLSearchParams(location.search);
const screen = editor.outline.value!.screens.find(({ name, stages }) =>
  address.has('screen') ? name === address.get('screen') : stages.length > 0,
);
const file =
  address.get('file') ?? (screen && stageFile(screen.name, address.get('stage') ?? screen.stages[0]));
if (file) await editor.open(file);
