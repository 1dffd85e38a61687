// The dev server adds this module to the game's page when the address has `?edit`.

import { effect } from '@preact/signals';
import { h, render } from 'preact';
import type { ViteHotContext } from 'vite/types/hot.d.ts';
import { addStyles, element } from '../../../runtime/browser/dom/elements.ts';
import { noSuch } from '../../../runtime/faults/suggest.ts';
import { stageFile } from '../../../runtime/project/project.ts';
import { resumeAfterReload } from '../../dev/hot-swap.ts';
import { liveGame } from '../../dev/live-game.ts';
import { type Checked, CHECKED, type Edited, EDITED, HELLO } from '../../dev/messages.ts';
import { kindOfFile, type Outline, placeOfFile } from '../shared/protocol.ts';
import { Editor } from '../state/editor.ts';
import { Playground } from '../state/playground.ts';
import { rehearsalOf } from '../timeline/rehearsal.ts';
import { Shell } from './shell.ts';
import { listenToShortcuts } from './shortcuts.ts';
import { STYLES } from './styles.ts';

const hot = (import.meta as ImportMeta & { hot: ViteHotContext }).hot;
const { screen, stage, file, ...others } = Object.fromEntries(new URLSearchParams(location.search));
const flags = Object.fromEntries(Object.entries(others).filter(([key]) => key !== 'edit'));
const editor = new Editor();

/** With no screen in the address, it is a stage of the screen that has the most. */
function firstFile({ screens }: Outline): string | undefined {
  const [busiest] = screens.toSorted(
    (a, b) => b.stages.length - a.stages.length || Number(b.playsScripts) - Number(a.playsScripts),
  );
  const chosen = screen ? screens.find(({ name }) => name === screen) : busiest;
  if (!chosen)
    throw new Error(
      `In the address: ${noSuch(
        'screen',
        screen,
        screens.map(({ name }) => name),
      )}`,
    );
  if (stage && !chosen.stages.includes(stage))
    throw new Error(`In the address: ${noSuch('stage', stage, chosen.stages)}`);
  return chosen.stages.length > 0 ? stageFile(chosen.name, stage ?? chosen.stages[0]) : undefined;
}

async function openFirstFile(): Promise<void> {
  await editor.follow([]);
  const first = file ?? firstFile(editor.outline.value!);
  if (first) await editor.open(first);
}

async function startGame(opening: Promise<unknown>): Promise<void> {
  const [game] = await Promise.all([liveGame, opening.catch(() => {})]);
  const playground = new Playground(game);
  playground.setFlags.value = flags;
  rehearsalOf(playground, editor);
  editor.playground.value = playground;
  const { screens, game: settings } = game.page.driver.project;
  const place = editor.current.value?.place ?? {
    screen: Object.hasOwn(screens, screen) ? screen : settings.firstScreen,
    stage: '',
  };
  if (!(await resumeAfterReload(game.page, game.time))) await playground.start(place);
}

/** A tab that is out of sight draws no frames. */
function afterNextFrame(): Promise<unknown> {
  return new Promise((resolve) =>
    document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve)),
  );
}

hot.on(EDITED, (edit: Edited): void => {
  // The picture comes first. The rest of the page already shows what the author has changed in it.
  const inGame = editor.playground.value?.follow(edit) ?? Promise.resolve();
  editor.attempt(inGame.then(afterNextFrame).then(() => editor.follow(edit.files)));
});
hot.on(CHECKED, ({ faults }: Checked) => (editor.faults.value = faults));
hot.send(HELLO);

addStyles(STYLES);
listenToShortcuts(editor);
render(h(Shell, { editor }), document.body.appendChild(element('div', { className: 'gfe', lang: 'en' })));
// So that a reload, or a copied address, opens the same file.
effect((): void => {
  const open = editor.current.value?.file;
  if (!open) return;
  const address = `?edit&${new URLSearchParams(kindOfFile(open) === 'stage' ? { ...placeOfFile(open) } : { file: open })}`;
  if (address !== location.search) history.replaceState(null, '', address);
});

const opening = openFirstFile();
editor.attempt(opening);
editor.attempt(startGame(opening));
