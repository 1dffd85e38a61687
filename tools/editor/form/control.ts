// The input for one number, text, choice or switch. The form and the table's cells both use it.

import { h, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { parse, type ParseError } from 'jsonc-parser';
import { branchFor, type Schema, valueAt } from '../shared/schema.ts';
import { isColour } from '../shared/starter.ts';
import { Choice, Picker } from '../widgets/pickers.ts';
import { nameOfPath, type Slot } from './context.ts';

interface ControlProps extends Slot {
  /** In a cell of a table, with no room for buttons beside it. */
  isBare?: boolean;
  attributes?: object;
}

interface TypedProps {
  tag?: 'input' | 'textarea';
  text: string;
  attributes: object;
  /** `gesture` is the same for as long as the field keeps the focus. */
  onType(text: string, gesture: object): void;
  onDone(): void;
}

/** zod gives every whole number these bounds, which say nothing to an author. */
const isBound = (limit: unknown): limit is number =>
  typeof limit === 'number' && Math.abs(limit) < Number.MAX_SAFE_INTEGER;
const LONG_TEXT = 34;

/** Keeps what is being typed, which may not be a value yet, until the focus leaves. */
function Typed({ tag = 'input', text, attributes, onType, onDone }: TypedProps): VNode {
  const [draft, setDraft] = useState<{ typed: string; over?: string }>();
  const gesture = useRef({});
  // The file has changed in some other way than by this typing, as by Undo.
  if (draft && (draft.over ??= text) !== text) setDraft(undefined);
  return h(tag as 'input', {
    ...attributes,
    value: draft?.typed ?? text,
    onInput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
      onType(value, gesture.current);
      setDraft({ typed: value });
    },
    onChange: onDone,
    onBlur(): void {
      setDraft(undefined);
      gesture.current = {};
    },
  }) as VNode;
}

function rangeOf({ minimum, maximum, type }: Schema): { min?: number; max?: number; step: number | 'any' } {
  return {
    min: isBound(minimum) ? minimum : undefined,
    max: isBound(maximum) ? maximum : undefined,
    step: type === 'integer' ? 1 : 'any',
  };
}

/** As in "0 to 5". */
export function rangeInWords(schema: Schema): string | undefined {
  const { min, max } = rangeOf(schema);
  if (min !== undefined && max !== undefined) return `${min} to ${max}`;
  if (isBound(schema.exclusiveMinimum)) return `above ${schema.exclusiveMinimum}`;
  return min !== undefined ? `${min} or more` : max !== undefined ? `up to ${max}` : undefined;
}

export function Control({
  form,
  path,
  declared,
  value,
  isOptional,
  isBare,
  attributes: given,
}: ControlProps): VNode {
  const { editor, open, root } = form;
  const schema = branchFor(root, declared, value ?? declared.default ?? undefined);
  const label = nameOfPath(path);
  const attributes = { ...given, 'aria-label': label };
  const fallback = schema.default === undefined ? undefined : String(schema.default);
  const text = value === undefined ? '' : String(value);
  const none = isOptional ? (fallback ?? '') : undefined;

  function set(to: unknown, gesture?: object): void {
    editor.edit(`Change ${label}`, [to === undefined ? { remove: path } : { set: path, to }], {
      gesture,
      isTyping: !!gesture,
    });
  }
  const typed = (more: object, onType: TypedProps['onType'], rest?: Partial<TypedProps>): VNode =>
    h(Typed, {
      text,
      attributes: { placeholder: fallback, ...attributes, ...more },
      onType,
      onDone: () => editor.files.save(),
      ...rest,
    }) as VNode;

  const screen = schema.stageOf && valueAt(open.value, [...path.slice(0, -1), schema.stageOf]);
  const stages = editor.outline.value?.screens.find(({ name }) => name === screen)?.stages;
  const choice = { label, none, attributes, value: value === undefined ? undefined : text };
  if (schema.ref)
    return h(Picker, { editor, open, ...choice, reference: schema.ref, isBare, onPick: set }) as VNode;
  const options =
    stages ?? ('const' in schema ? [schema.const] : schema.type === 'null' ? [null] : schema.enum);
  if (options)
    return h(Choice, {
      ...choice,
      options: options.map(String),
      onPick: (name) => set(options.find((each) => String(each) === name)),
    }) as VNode;
  if (schema.type === 'boolean') {
    const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
      set(currentTarget.checked);
    return h('input', {
      ...attributes,
      type: 'checkbox',
      checked: (value ?? schema.default) === true,
      onChange,
    }) as VNode;
  }
  if (schema.type === 'number' || schema.type === 'integer')
    return typed({ type: 'number', ...rangeOf(schema) }, (each, gesture): void => {
      if (each !== '' && Number.isFinite(Number(each))) set(Number(each), gesture);
      else if (isOptional) set(undefined, gesture);
    });
  if (schema.type !== 'string')
    return typed(
      { type: 'text', class: 'code' },
      (each, gesture): void => {
        const errors: ParseError[] = [];
        const parsed: unknown = parse(each, errors);
        if (errors.length === 0) set(parsed, gesture);
      },
      { text: JSON.stringify(value) ?? '' },
    );

  const onType = (each: string, gesture: object): void =>
    set(each === '' && isOptional ? undefined : each, gesture);
  if (isColour(schema)) {
    const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
      onType(currentTarget.value, schema);
    const swatch = h('input', {
      type: 'color',
      'aria-label': `${label} colour`,
      value: /^#[\da-f]{6}$/i.test(text) ? text : '#000000',
      onInput,
    });
    return h('div', { class: 'picker' }, swatch, typed({ type: 'text', class: 'code' }, onType)) as VNode;
  }
  return h(TextControl, {
    isLong: text.includes('\n') || (!isBare && !schema.pattern && text.length > LONG_TEXT),
    make: (tag) =>
      typed(
        { class: schema.pattern ? 'code' : undefined, ...(tag === 'input' && { type: 'text' }) },
        onType,
        { tag },
      ),
  }) as VNode;
}

/** A text that starts long gets several lines. It keeps its kind of field, or typing would lose the focus. */
function TextControl({ isLong, make }: { isLong: boolean; make(tag: 'input' | 'textarea'): VNode }): VNode {
  const [startedLong] = useState(isLong);
  return make(startedLong ? 'textarea' : 'input');
}
