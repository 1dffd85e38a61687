// The fields of an object and the items of a list, and the ways to add, reorder, rename and remove them.

import { type ComponentChild, h, type VNode } from 'preact';
import type { Path } from '../../../runtime/stages/json.ts';
import { freeName } from '../shared/protocol.ts';
import { branchesOf, childSchema, isObject, resolved, type Schema } from '../shared/schema.ts';
import { starterFor } from '../shared/starter.ts';
import { Dialog, labelled, nameField } from '../widgets/dialog.ts';
import { icon, iconButton } from '../widgets/icons.ts';
import { Choice, namesOf } from '../widgets/pickers.ts';
import { type FormContext, nameOfPath, type Slot } from './context.ts';
import { isGroup, namesOfBranches } from './kinds-of-value.ts';

/** An object with more fields than this, such as an expression, shows only those that it has. */
const MOST_FIELDS_OFFERED = 24;

/** A key of a record, or a position in a list: something that the author made, and can move or remove. */
export type Member = Slot & { isMovable?: boolean };

function fieldsOf({ properties = {} }: Schema): string[] {
  const keys = Object.keys(properties).filter((key) => key !== '$schema');
  return keys.toSorted((a, b) => Number(a.startsWith('$')) - Number(b.startsWith('$')));
}

function isOffered(root: Schema, schema: Schema, key: string): boolean {
  if (schema.required?.includes(key)) return true;
  const isScalar = !isGroup(branchesOf(root, childSchema(root, schema, key))[0]);
  return isScalar && !key.startsWith('$') && fieldsOf(schema).length <= MOST_FIELDS_OFFERED;
}

/** The field that says which branch of a union an object is in. The menu of kinds changes that. */
function isTag({ declared, value }: Slot): boolean {
  return typeof value === 'string' && declared.const === value;
}

export function membersOf({ form, path, value }: Slot, schema: Schema): Member[] {
  const slot = (key: string | number): Slot => ({
    form,
    path: [...path, key],
    declared: childSchema(form.root, schema, key),
    value: Object(value)[key],
  });
  if (Array.isArray(value))
    return value.map((_, i) => ({ ...slot(i), isMovable: !Array.isArray(schema.items) }));
  const present = isObject(value) ? Object.keys(value) : [];
  const fields = fieldsOf(schema).filter((key) => present.includes(key) || isOffered(form.root, schema, key));
  const others = present.filter((key) => !fields.includes(key) && key !== '$schema');
  return [
    ...others.map((key) => ({ ...slot(key), isMovable: true })),
    ...fields
      .filter((key) => !isTag(slot(key)))
      .map((key) => ({ ...slot(key), isOptional: !schema.required?.includes(key) })),
  ].toSorted((a, b) => rank(a) - rank(b));

  /** A mistyped key comes after the fields, and the header after all. */
  function rank(member: Member): number {
    return String(member.path.at(-1)).startsWith('$') ? 2 : Number(!!member.isMovable);
  }
}

/** Asks for a new key of a record, and gives it this value. */
export function askForKey(
  form: FormContext,
  path: Path,
  schema: Schema,
  siblings: object,
  value: unknown,
  like: string = 'new',
): void {
  const { editor, open, root } = form;
  const { ref, enum: listed } = resolved(root, schema.propertyNames);
  const options = (ref ? namesOf(open, ref) : listed?.map(String))?.filter(
    (name) => !Object.hasOwn(siblings, name),
  );
  function run({ name }: Record<string, string>): void {
    if (!name || name === '__proto__' || Object.hasOwn(siblings, name))
      throw new Error(`"${name ?? ''}" is taken`);
    editor.edit(`Add ${name}`, [{ set: [...path, name], to: value }]);
    if (isObject(value) || Array.isArray(value)) editor.select([...path, name]);
  }
  const field = options
    ? labelled(
        'Name',
        h(
          'select',
          { name: 'name' },
          options.map((name) => h('option', null, name)),
        ),
      )
    : nameField(freeName(like, Object.keys(siblings)));
  editor.dialog.value = h(
    Dialog,
    {
      editor,
      title: path.length > 0 ? `Add to ${nameOfPath(path)}` : 'Add a row',
      action: { label: 'Add', run },
    },
    field,
  );
}

export function askToRenameKey({ editor, open }: FormContext, path: Path): void {
  const old = String(path.at(-1));
  async function run({ name }: Record<string, string>): Promise<void> {
    if (name === old) return;
    await editor.perform(`Rename ${old}`, 'renameKey', { file: open.file, path, name });
    if (editor.selection.peek().path?.[path.length - 1] === old) editor.select([...path.slice(0, -1), name]);
  }
  const hint = h('p', { class: 'hint' }, 'Each use of it in stages, tables and scripts is renamed too.');
  editor.dialog.value = h(
    Dialog,
    { editor, title: `Rename ${old}`, action: { label: 'Rename', run } },
    nameField(old),
    hint,
  );
}

/** A menu that adds one of several things. */
export function adder(
  label: string,
  description: string,
  options: string[],
  add: (index: number) => void,
): ComponentChild {
  if (options.length === 0) return undefined;
  const attributes = { 'aria-description': description, value: '' };
  return h(
    'div',
    { class: 'adder' },
    h(Choice, {
      label,
      none: `${label.replace(/ to .*/, '')}…`,
      value: undefined,
      options,
      attributes,
      onPick: (name) => name && add(options.indexOf(name)),
    }),
  );
}

export function addersOf(slot: Slot, schema: Schema): ComponentChild[] {
  const { form, path, value } = slot;
  const { editor, open, root } = form;
  const where = nameOfPath(path) || 'this file';
  const starter = (declared: Schema): unknown => starterFor(root, declared, open.names);
  const addButton = (onClick: () => void): VNode =>
    h(
      'button',
      { class: 'quiet add', 'aria-label': `Add to ${where}`, onClick },
      icon('add'),
      'Add',
    ) as VNode;
  if (Array.isArray(value)) {
    if (Array.isArray(schema.items) || value.length >= (schema.maxItems ?? Infinity)) return [];
    const branches = branchesOf(root, schema.items);
    const add = (item: unknown): void =>
      editor.edit(`Add to ${where}`, [{ insert: [...path, value.length], value: item }]);
    if (branches.length > 1)
      return [adder(`Add to ${where}`, '', namesOfBranches(branches), (i) => add(starter(branches[i])))];
    return [
      addButton(() =>
        add(branches[0].view && value.length > 0 ? shifted(value.at(-1)) : starter(branches[0])),
      ),
    ];
  }
  const absent = fieldsOf(schema).filter(
    (key) => Object(value)[key] === undefined && !isOffered(root, schema, key),
  );
  const addField = (i: number): void =>
    editor.edit(`Add ${absent[i]}`, [
      { set: [...path, absent[i]], to: starter(childSchema(root, schema, absent[i])) },
    ]);
  const isRecord = isObject(schema.additionalProperties);
  return [
    isRecord &&
      addButton(() =>
        askForKey(form, path, schema, Object(value), starter(resolved(root, schema.additionalProperties))),
      ),
    adder('Add a field', `to ${where}`, absent, addField),
  ];
}

/** A copy of a point or a rectangle, where it does not hide the original. */
export function shifted(value: unknown): unknown {
  const STEP = 20;
  if (!isObject(value) || typeof value.x !== 'number' || typeof value.y !== 'number') return value;
  return { ...value, x: value.x + STEP, y: value.y + STEP };
}

export function actionsOf(
  { form, path, value, isOptional, isMovable }: Member,
  siblings: number,
  index: number,
): VNode {
  const { editor } = form;
  const name = nameOfPath(path);
  const isItem = typeof path.at(-1) === 'number';
  const button = (
    picture: Parameters<typeof iconButton>[0],
    verb: string,
    act: () => void,
    disabled?: boolean,
  ): VNode => iconButton(picture, verb, act, { 'aria-description': name, disabled });
  function move(to: number): void {
    editor.edit(`Move ${name}`, [{ move: path, to }]);
    // An item is known by its position, so the focus has to be taken along.
    const list = document.activeElement?.closest('.members');
    const verb = to < index ? 'Move up' : 'Move down';
    if (isItem)
      requestAnimationFrame(() =>
        list?.children[to]?.querySelector<HTMLElement>(`[aria-label="${verb}"]`)?.focus(),
      );
  }
  return h(
    'div',
    { class: 'actions' },
    isMovable &&
      isItem && [
        button('up', 'Move up', () => move(index - 1), index === 0),
        button('down', 'Move down', () => move(index + 1), index === siblings - 1),
        button('copy', 'Duplicate', () =>
          editor.edit(`Duplicate ${name}`, [{ insert: [...path.slice(0, -1), index + 1], value }]),
        ),
      ],
    isMovable && !isItem && button('rename', 'Rename', () => askToRenameKey(form, path)),
    (isMovable || (isOptional && value !== undefined)) &&
      button('remove', 'Remove', () => editor.edit(`Remove ${name}`, [{ remove: path }])),
  ) as VNode;
}
