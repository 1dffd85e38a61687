import { h, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Editor } from '../state/editor.ts';
import { iconButton } from '../widgets/icons.ts';

const STATES = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' };
/** A notice stays for a moment, and then for as long as it takes to read. */
const NOTICE_MS = { least: 3000, perLetter: 70 };

export function TopBar({ editor }: { editor: Editor }): VNode {
  const { files } = editor;
  const notice = editor.notice.value;
  const [undoable, redoable] = [files.done, files.undone].map((steps) => steps.value.at(-1));
  useEffect(() => {
    if (!notice || notice.isFault) return undefined;
    const timer = setTimeout(
      () => (editor.notice.value = undefined),
      NOTICE_MS.least + notice.text.length * NOTICE_MS.perLetter,
    );
    return () => clearTimeout(timer);
  }, [notice]);
  return h(
    'header',
    { class: 'top toolbar' },
    h('h1', null, editor.outline.value?.title ?? 'Gameflag'),
    iconButton('undo', 'Undo', () => editor.undo(), {
      disabled: !undoable,
      title: `Undo ${undoable?.label ?? ''} (Ctrl+Z)`,
    }),
    iconButton('redo', 'Redo', () => editor.redo(), {
      disabled: !redoable,
      title: `Redo ${redoable?.label ?? ''} (Ctrl+Shift+Z)`,
    }),
    h('span', { class: files.state.value === 'failed' ? 'saved fault' : 'saved' }, STATES[files.state.value]),
    h('span', { class: notice?.isFault ? 'notice fault' : 'notice', role: 'status' }, notice?.text),
    notice && iconButton('close', 'Dismiss', () => (editor.notice.value = undefined)),
    h('a', { href: './', target: '_blank' }, 'Open the game'),
  ) as VNode;
}
