// The form beside every stage and table. It shows the whole file, or the part of it that is selected.

import { h, type VNode } from 'preact';
import type { Path } from '../../../runtime/stages/json.ts';
import { nameOfFile } from '../shared/protocol.ts';
import { branchFor, isSamePath, schemaAt, valueAt } from '../shared/schema.ts';
import { faultsOfOpen } from '../state/placed-faults.ts';
import type { ViewProps } from '../state/view.ts';
import { type FormContext, nameOfPath } from './context.ts';
import { Control } from './control.ts';
import { branchChooser, faultLines, Members } from './field.ts';
import { isGroup } from './kinds-of-value.ts';

export function formContextOf(props: ViewProps): FormContext {
  return { editor: props.editor, open: props.open, root: props.open.schema!, faults: faultsOfOpen(props) };
}

/** The object or list that is selected, or else the one that holds what is. */
function subjectOf(whole: unknown, selected: Path): Path {
  const value = valueAt(whole, selected);
  const isSubject = selected.length === 0 || (typeof value === 'object' && value !== null);
  return isSubject ? selected : subjectOf(whole, selected.slice(0, -1));
}

export function Form(props: ViewProps): VNode {
  const { editor, open } = props;
  const form = formContextOf(props);
  const path = subjectOf(open.value, editor.selection.value.path ?? []);
  const slot = {
    form,
    path,
    declared: schemaAt(form.root, open.value, path),
    value: valueAt(open.value, path),
  };
  const schema = branchFor(form.root, slot.declared, slot.value);
  const crumbs = [nameOfFile(open.file), ...path.map((key) => nameOfPath([key]))].map((name, depth) =>
    depth === path.length
      ? h('strong', null, name)
      : h('button', { class: 'quiet', onClick: () => editor.select(path.slice(0, depth)) }, name),
  );
  return h(
    'div',
    { class: 'form' },
    h('div', { class: 'crumbs' }, crumbs, h('span', { class: 'spacer' }), branchChooser(slot)),
    schema.description && h('p', { class: 'hint' }, schema.description),
    faultLines(form.faults.filter((fault) => isSamePath(fault.path, path))),
    isGroup(schema) ? h(Members, { key: nameOfPath(path), slot, schema }) : h(Control, slot),
  ) as VNode;
}
