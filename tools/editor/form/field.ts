// One value of any schema: a row with its control, or a group that opens to show its members.

import { type ComponentChild, h, type VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { branchesOf, branchFor, isObject, isSamePath, isWithin, type Schema } from '../shared/schema.ts';
import { starterFor } from '../shared/starter.ts';
import type { PlacedFault } from '../state/placed-faults.ts';
import { icon } from '../widgets/icons.ts';
import { Choice } from '../widgets/pickers.ts';
import { nameOfPath, type Slot } from './context.ts';
import { Control, rangeInWords } from './control.ts';
import { isGroup, namesOfBranches, summaryOf } from './kinds-of-value.ts';
import { actionsOf, addersOf, type Member, membersOf } from './members.ts';

const PAGE = 50;
const LONG_FORM = 10;
const MOST_IN_A_ROW = 4;
/** A group starts open if it holds no more values than this. */
const SMALL_GROUP = 16;

function countValues(value: unknown): number {
  return typeof value === 'object' && value
    ? Object.values(value).reduce<number>((sum, each) => sum + countValues(each), 0)
    : 1;
}

export function faultLines(faults: readonly PlacedFault[]): VNode[] {
  return faults.map(
    ({ message, isWarning }) => h('p', { class: isWarning ? 'warning' : 'fault' }, message) as VNode,
  );
}

/** Lets the author say which kind of value this is, if its schema allows several. */
export function branchChooser({ form, path, declared, value }: Slot): ComponentChild {
  const { editor, open, root } = form;
  const branches = branchesOf(root, declared);
  if (branches.length < 2) return undefined;
  const names = namesOfBranches(branches);
  const written = JSON.stringify(branchFor(root, declared, value));
  function change(name: string | undefined): void {
    const branch = branches[names.indexOf(name!)];
    const starter = starterFor(root, { ...branch, default: undefined }, open.names);
    const { properties = {} } = branch;
    const shared = Object.entries(isObject(value) ? value : {}).filter(
      ([key]) => key in properties && !(key in Object(starter)),
    );
    const isText = typeof value === 'string' && isObject(starter) && !branch.properties;
    const to = isText
      ? { en: value }
      : isObject(starter)
        ? { ...starter, ...Object.fromEntries(shared) }
        : starter;
    editor.edit(`Change ${nameOfPath(path)}`, [{ set: path, to }]);
  }
  const current = names[branches.findIndex((each) => JSON.stringify(each) === written)];
  const attributes = { title: 'Kind of value', 'aria-description': nameOfPath(path) };
  return h(
    'div',
    { class: 'branch' },
    h(Choice, {
      label: 'Kind of value',
      value: value === undefined ? undefined : current,
      options: names,
      attributes,
      onPick: (name) => name && change(name),
    }),
  );
}

export function Members({ slot, schema }: { slot: Slot; schema: Schema }): VNode {
  const [shown, setShown] = useState(PAGE);
  const all = membersOf(slot, schema);
  // In a long form, what is filled in comes first. A field that is filled in later stays put, and keeps the focus.
  const [blank] = useState(() =>
    all.flatMap(({ path, value }) => (all.length > LONG_FORM && value === undefined ? path.at(-1) : [])),
  );
  const members = all.toSorted(
    (a, b) => Number(blank.includes(a.path.at(-1))) - Number(blank.includes(b.path.at(-1))),
  );
  const [atFirst] = useState(() => new Set(all.map(({ path }) => path.at(-1))));
  const selected = members.findIndex(({ path }) => isWithin(slot.form.editor.selection.value.path, path));
  const count = Math.max(shown, selected + 1);
  const rows = members.slice(0, count).map((member, i) =>
    h(Field, {
      key: nameOfPath(member.path),
      member,
      isNew: !atFirst.has(member.path.at(-1)),
      actions: actionsOf(member, members.length, i),
    }),
  );
  return h(
    'div',
    { class: 'group-body' },
    h('div', { class: 'members' }, rows),
    members.length > count &&
      h(
        'button',
        { class: 'quiet add', onClick: () => setShown(count + 4 * PAGE) },
        `Show more of ${members.length}`,
      ),
    addersOf(slot, schema),
  ) as VNode;
}

/** A point, a size or a range: a few numbers, which fit in one row. */
function numbersIn(member: Member, schema: Schema): Member[] | undefined {
  if (!isGroup(schema) || member.value === undefined || !(schema.properties || Array.isArray(schema.items)))
    return undefined;
  const parts = membersOf(member, schema);
  const isNumber = ({ declared, isOptional }: Member): boolean =>
    !isOptional && /^(number|integer)$/.test(String(declared.type));
  const isWhole = parts.length === Object.keys(schema.properties ?? schema.items!).length;
  return isWhole && parts.length <= MOST_IN_A_ROW && parts.every(isNumber) ? parts : undefined;
}

function Field({ member, isNew, actions }: { member: Member; isNew: boolean; actions: VNode }): VNode {
  const { form, path, declared, value } = member;
  const { editor, open, root } = form;
  const selection = editor.selection.value.path;
  const schema = branchFor(root, declared, value);
  const key = path.at(-1);
  const label = typeof key === 'number' ? key + 1 : String(key);
  const isSmall =
    countValues(value) <= SMALL_GROUP && typeof key !== 'number' && !String(key).startsWith('$');
  const [isOpened, setOpened] = useState<boolean>();
  const [startsOpen] = useState(
    isNew ||
      isSmall ||
      (Array.isArray(value) && value.length <= SMALL_GROUP && !schema.view && path.length === 1),
  );
  const row = useRef<HTMLDivElement>(null);
  const id = useId();
  const isSelected = isSamePath(selection, path);
  useEffect(() => void (isSelected && row.current!.scrollIntoView({ block: 'nearest' })), [isSelected]);

  const numbers = numbersIn(member, schema);
  const isDisclosure = isGroup(schema) && typeof value === 'object' && value !== null && !numbers;
  const inside = form.faults.filter((fault) => isWithin(fault.path, path));
  const isOpen = isDisclosure && (isOpened ?? (startsOpen || inside.length > 0 || isWithin(selection, path)));
  const faults = isDisclosure ? inside.filter((fault) => isSamePath(fault.path, path)) : inside;
  const about = [
    typeof key === 'number' ? undefined : schema.description,
    rangeInWords(schema)?.replace(/.*/, '($&)'),
  ]
    .filter(Boolean)
    .join(' ');
  const notes = h(
    'div',
    { class: 'notes', id },
    about && (!isDisclosure || isOpen) && h('p', { class: 'hint' }, about),
    faultLines(faults),
  );
  const attributes = {
    'aria-describedby': id,
    'aria-invalid': faults.some(({ isWarning }) => !isWarning) || undefined,
  };

  function control(): ComponentChild {
    if (numbers)
      return numbers.map((part) =>
        h(
          'label',
          { class: 'part' },
          typeof part.path.at(-1) === 'string' && String(part.path.at(-1)),
          h(Control, { ...part, attributes }),
        ),
      );
    if (!isGroup(schema)) return h(Control, { ...member, attributes });
    const onClick = (): void =>
      editor.edit(`Add ${label}`, [{ set: path, to: starterFor(root, schema, open.names) }]);
    return h(
      'button',
      { class: 'add', 'aria-label': `Add ${nameOfPath(path)}`, onClick },
      icon('add'),
      'Add',
    );
  }

  const head = isDisclosure
    ? h(
        'button',
        { class: 'quiet disclosure', 'aria-expanded': isOpen, onClick: () => setOpened(!isOpen) },
        icon(isOpen ? 'opened' : 'closed'),
        h('span', { class: 'key' }, label),
        !isOpen && inside.length > 0 && h('span', { class: 'fault', title: 'It has a fault' }, icon('fault')),
        !isOpen && h('span', { class: 'summary' }, summaryOf(value)),
      )
    : [h('span', { class: 'key', title: String(label) }, label), h('div', { class: 'control' }, control())];
  const classes = [
    'field',
    typeof key === 'number' && 'item',
    isDisclosure && 'group',
    isSelected && 'selected',
    value === undefined && 'absent',
  ];
  return h(
    'div',
    { class: classes.filter(Boolean).join(' '), ref: row },
    h('div', { class: 'field-head' }, head, (!isDisclosure || isOpen) && branchChooser(member), actions),
    notes,
    isOpen && h(Members, { slot: member, schema }),
  ) as VNode;
}
