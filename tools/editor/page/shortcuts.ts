import type { Editor } from '../state/editor.ts';

/** The keys that work anywhere in the editor. Cmd stands for Ctrl on a Mac. */
export function listenToShortcuts(editor: Editor): void {
  function togglePlay(): void {
    const playground = editor.playground.peek();
    if (playground?.game.page.status.isHeld) playground.play();
    else playground?.game.time.setHeld(true);
  }
  const shortcuts: Record<string, (event: KeyboardEvent) => unknown> = {
    z: ({ shiftKey }) => (shiftKey ? editor.redo() : editor.undo()),
    y: () => editor.redo(),
    s: () => editor.files.save(),
    k: () => document.querySelector<HTMLInputElement>('#gfe-search')!.select(),
    enter: togglePlay,
  };
  /** The game listens to the whole window, and its error page would take even Tab. */
  function keepFromGame(event: KeyboardEvent): void {
    const { container, status } = editor.playground.peek()?.game.page ?? {};
    const isAimedAtGame = event.target === document.body || container?.contains(event.target as Node);
    if (!isAimedAtGame || status?.isHeld || status?.state === 'error') event.stopPropagation();
  }
  document.body.addEventListener('keydown', (event): void => {
    keepFromGame(event);
    const key = event.key.toLowerCase();
    // A dialog's field and a search box hold no file, and keep the browser's own undo.
    const isOwnText = 'zy'.includes(key) && (event.target as Element).closest?.('dialog, [type=search]');
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      event.defaultPrevented ||
      isOwnText ||
      !Object.hasOwn(shortcuts, key)
    )
      return;
    event.preventDefault();
    shortcuts[key](event);
  });
  addEventListener('beforeunload', (event): void => {
    if (editor.files.state.peek() !== 'saved') event.preventDefault();
  });
}
