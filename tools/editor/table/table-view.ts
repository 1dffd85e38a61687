// A table's rows as a grid. A cell that holds a list or an object shows a summary, and opens in the form.

import { h, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type FormContext, nameOfPath } from '../form/context.ts';
import { Control } from '../form/control.ts';
import { formContextOf } from '../form/form.ts';
import { isGroup, summaryOf } from '../form/kinds-of-value.ts';
import { askForKey, askToRenameKey } from '../form/members.ts';
import {
  branchesOf,
  branchFor,
  childSchema,
  isObject,
  isWithin,
  resolved,
  type Schema,
} from '../shared/schema.ts';
import { starterFor } from '../shared/starter.ts';
import type { OpenFile } from '../state/editor.ts';
import type { View, ViewProps } from '../state/view.ts';
import { icon, iconButton } from '../widgets/icons.ts';

const PAGE = 60;

function rowSchemaOf({ schema = {} }: OpenFile): Schema {
  return resolved(schema, resolved(schema, schema).additionalProperties);
}

function columnsOf(open: OpenFile): string[] {
  return [
    ...new Set(
      branchesOf(open.schema ?? {}, rowSchemaOf(open)).flatMap(({ properties = {} }) =>
        Object.keys(properties),
      ),
    ),
  ];
}

function cell(form: FormContext, key: string, row: unknown, column: string): VNode {
  const { editor, root, open } = form;
  const path = [key, column];
  const rowSchema = branchFor(root, rowSchemaOf(open), row);
  const [declared, value] = [childSchema(root, rowSchema, column), Object(row)[column]];
  const fault = form.faults.find((each) => isWithin(each.path, path));
  const attributes = { title: fault?.message, 'aria-invalid': (fault && !fault.isWarning) || undefined };
  const onClick = (): void => editor.select(value === undefined ? [key] : path);
  const content = isGroup(branchFor(root, declared, value))
    ? h(
        'button',
        {
          ...attributes,
          'aria-invalid': undefined,
          class: fault ? 'quiet fault' : 'quiet',
          'aria-description': nameOfPath(path),
          onClick,
        },
        value === undefined ? h('span', { class: 'unseen' }, nameOfPath(path)) : summaryOf(value) || '–',
      )
    : h(Control, {
        form,
        path,
        declared,
        value,
        isOptional: !rowSchema.required?.includes(column),
        isBare: true,
        attributes,
      });
  return h(
    'td',
    { key: column, class: String(declared.type) },
    column in (rowSchema.properties ?? {}) && content,
  ) as VNode;
}

/** Enter goes down a column, and Shift+Enter up. */
function moveByEnter(event: KeyboardEvent): void {
  const from = (event.target as HTMLElement).closest('td');
  if (event.key !== 'Enter' || !from || event.target instanceof HTMLButtonElement) return;
  const row = event.shiftKey
    ? from.parentElement!.previousElementSibling
    : from.parentElement!.nextElementSibling;
  row?.children[from.cellIndex].querySelector<HTMLElement>('input, select')?.focus();
}

function Table(props: ViewProps): VNode {
  const { editor, open } = props;
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(PAGE);
  const form = formContextOf(props);
  const rows = open.value as Record<string, unknown>;
  const columns = columnsOf(open);
  const [selected] = (editor.selection.value.path ?? []) as string[];
  const hasRow = selected !== undefined && !selected.startsWith('$') && Object.hasOwn(rows, selected);
  const position = Object.keys(rows).indexOf(selected);
  const keys = Object.keys(rows).filter(
    (key) =>
      !/^\$(schema|assets|flags|yarn)$/.test(key) &&
      (key === selected ||
        `${key} ${JSON.stringify(rows[key])}`.toLowerCase().includes(filter.toLowerCase())),
  );
  const count = Math.max(shown, keys.indexOf(selected) + 1);
  const add = (value: unknown, like?: string): void =>
    askForKey(form, [], resolved(form.root, form.root), rows, value, like);
  const move = (to: number): void => editor.edit(`Move ${selected}`, [{ move: [selected], to }]);
  const onRow = { disabled: !hasRow };

  const body = keys.slice(0, count).map((key) =>
    h(
      'tr',
      {
        key,
        class: key === selected ? 'selected' : undefined,
        onFocusIn: () => key !== selected && editor.select([key]),
      },
      h(
        'th',
        { scope: 'row' },
        h(
          'button',
          {
            class: form.faults.some(({ path }) => path[0] === key) ? 'quiet fault' : 'quiet',
            onClick: () => editor.select([key]),
          },
          key,
        ),
      ),
      columns.map((column) => cell(form, key, rows[key], column)),
    ),
  );
  return h(
    'div',
    { class: 'pane' },
    h(
      'div',
      { class: 'toolbar' },
      h(
        'button',
        { onClick: () => add(starterFor(form.root, rowSchemaOf(open), open.names)) },
        icon('add'),
        'Add a row',
      ),
      iconButton('copy', 'Duplicate the row', () => add(rows[selected], selected), onRow),
      iconButton('rename', 'Rename the row', () => askToRenameKey(form, [selected]), onRow),
      iconButton('up', 'Move the row up', () => move(position - 1), {
        disabled: !hasRow || selected === keys[0],
      }),
      iconButton('down', 'Move the row down', () => move(position + 1), {
        disabled: !hasRow || selected === keys.at(-1),
      }),
      iconButton(
        'remove',
        'Remove the row',
        () => editor.edit(`Remove ${selected}`, [{ remove: [selected] }]),
        onRow,
      ),
      h('span', { class: 'spacer' }),
      h('input', {
        type: 'search',
        placeholder: 'Find rows',
        'aria-label': 'Find rows',
        value: filter,
        onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => setFilter(currentTarget.value),
      }),
    ),
    h(
      'div',
      { class: 'grid-scroller' },
      h(
        'table',
        { class: 'grid', onKeyDown: moveByEnter },
        h(
          'thead',
          null,
          h(
            'tr',
            null,
            ['row', ...columns].map((name) => h('th', { scope: 'col' }, name)),
          ),
        ),
        h('tbody', null, body),
      ),
      keys.length > count &&
        h(
          'button',
          { class: 'quiet add', onClick: () => setShown(count + 4 * PAGE) },
          `Show more of ${keys.length}`,
        ),
    ),
  ) as VNode;
}

export const tableView: View = {
  name: 'Grid',
  room: 'main',
  suits: (open) => open.kind === 'table' && isObject(open.value) && columnsOf(open).length > 0,
  Body: Table,
};

export const TABLE_STYLES = `
.gfe .grid-scroller { flex: 1; overflow: auto }
.gfe .grid { border-spacing: 0 }
.gfe .grid :is(th, td) { padding: 0; border: solid var(--line); border-width: 0 1px 1px 0; white-space: nowrap }
.gfe .grid th { position: sticky; left: 0; z-index: 1; background: var(--panel); text-align: start }
.gfe .grid thead th { top: 0; padding: 5px 9px; color: var(--dim) }
.gfe .grid thead th:first-child { z-index: 2 }
.gfe .grid :is(input, select, button):not([type=checkbox], [type=color]) { display: block; width: 100%; min-height: 30px; border-radius: 0; background: transparent; text-align: start }
.gfe .grid :is(input, select, button):not([aria-invalid=true]) { border-color: transparent }
.gfe .grid option { background: var(--panel) }
.gfe .grid th button:not(.fault) { color: var(--text); font-weight: 600 }
.gfe .grid td button { max-width: 200px; overflow: hidden; text-overflow: ellipsis }
.gfe .grid :is(input[type=text], textarea) { min-width: 130px; max-width: 300px; field-sizing: content }
.gfe .grid input[type=number] { min-width: 76px }
.gfe .grid select { min-width: 96px }
.gfe .grid .picker { flex-wrap: nowrap; padding-left: 4px }
.gfe .grid .boolean { text-align: center }
.gfe .grid .selected > * { background: var(--chosen) }`;
