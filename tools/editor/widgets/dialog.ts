import { type ComponentChildren, h, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Editor } from '../state/editor.ts';

interface DialogProps {
  editor: Editor;
  title: string;
  /** The main button. If it rejects, the dialog stays open and says why. */
  action?: { label: string; run(fields: Record<string, string>): unknown };
  children?: ComponentChildren;
}

/** Show it by putting it in `editor.dialog`. */
export function Dialog({ editor, title, action, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [fault, setFault] = useState('');
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect((): void => {
    dialog.current!.showModal();
    dialog.current!.querySelector<HTMLInputElement>('input[type=text]')?.select();
  }, []);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fields = [...new FormData(event.target as HTMLFormElement)].map(([key, value]) => [
      key,
      String(value).trim(),
    ]);
    setBusy(true);
    try {
      await action?.run(Object.fromEntries(fields));
      dialog.current?.close();
    } catch (error) {
      setFault((error as Error).message);
    }
    setBusy(false);
  }

  return h(
    'dialog',
    { ref: dialog, 'aria-label': title, onClose: () => (editor.dialog.value = undefined) },
    h(
      'form',
      { onSubmit: submit },
      h('h2', null, title),
      children,
      fault && h('p', { class: 'fault', role: 'alert' }, fault),
      h(
        'div',
        { class: 'buttons' },
        h('button', { type: 'button', onClick: () => dialog.current!.close() }, action ? 'Cancel' : 'Close'),
        action && h('button', { class: 'primary', disabled: isBusy }, action.label),
      ),
    ),
  ) as VNode;
}

export function labelled(label: string, control: ComponentChildren): VNode {
  return h('label', { class: 'labelled' }, h('span', null, label), control) as VNode;
}

/** A dialog's field "name". */
export function nameField(suggestion: string): VNode {
  return labelled(
    'Name',
    h('input', { type: 'text', name: 'name', defaultValue: suggestion, required: true, autoComplete: 'off' }),
  );
}
