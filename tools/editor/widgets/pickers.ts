// Choosing a name that a `ref` can have, with a look at the sprite or a listen to the sound.

import { type ComponentChild, h, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { stageFile, tableFile } from '../../../runtime/project/project.ts';
import { keyOfReference, type Reference } from '../../../runtime/stages/reference-target.ts';
import type { Thumbnail } from '../shared/protocol.ts';
import { valueAt } from '../shared/schema.ts';
import { urlOf } from '../state/ask.ts';
import type { OpenFile } from '../state/editor.ts';
import type { ViewProps } from '../state/view.ts';
import { iconButton } from './icons.ts';

/** With no size, it fills the box that it is in. */
export function thumbnail(sprite: Thumbnail | undefined, size?: number): ComponentChild {
  if (!sprite) return undefined;
  const { file, x, y, width, height } = sprite;
  return h(
    'svg',
    {
      class: 'thumbnail',
      width: size,
      height: size,
      viewBox: `0 0 ${width} ${height}`,
      'aria-hidden': 'true',
    },
    // The inner picture cuts off the sheet's other frames, which would show beside a sprite that is not square.
    h('svg', { width, height }, h('image', { href: urlOf(file), x: -x, y: -y })),
  );
}

/** The server's list, with any keys that have been added to the file since it made that. */
export function namesOf({ names, value }: OpenFile, reference: Reference): string[] {
  const own = reference.to === 'key' ? Object.keys(valueAt(value, [reference.of]) ?? {}) : [];
  return [...new Set([...own, ...(names[keyOfReference(reference)] ?? [])])];
}

export interface ChoiceProps {
  label: string;
  value: string | undefined;
  options: readonly string[];
  /** What no value is called. Without it, one has to be chosen. */
  none?: string;
  onPick(name: string | undefined): void;
  /** For the `select` itself. */
  attributes?: object;
}

/** A longer list, such as a large game's flags, is put in the page only when it is about to be opened. */
const LONG_LIST = 300;

export function Choice({ label, value, options, none, onPick, attributes }: ChoiceProps): VNode {
  const [isUsed, setUsed] = useState(false);
  const listed = isUsed || options.length <= LONG_LIST ? options : [];
  const all = value === undefined || listed.includes(value) ? listed : [value, ...listed];
  const hasNone = none !== undefined || value === undefined;
  return h(
    'select',
    {
      ...attributes,
      'aria-label': label,
      onFocus: () => setUsed(true),
      onPointerDown: () => setUsed(true),
      class: value === undefined ? 'unset' : undefined,
      onChange: ({ currentTarget }: { currentTarget: HTMLSelectElement }) =>
        onPick(all[currentTarget.selectedIndex - Number(hasNone)]),
    },
    hasNone && h('option', { value: '', selected: value === undefined }, none ?? ''),
    all.map((name) => h('option', { key: name, value: name, selected: name === value }, name)),
  ) as VNode;
}

export function gallery(
  pictures: [name: string, sprite: Thumbnail | undefined][],
  chosen: string | undefined,
  onPick: (name: string) => void,
): VNode {
  const cells = pictures.map(([name, sprite]) =>
    h(
      'button',
      { type: 'button', key: name, 'aria-pressed': name === chosen, onClick: () => onPick(name) },
      thumbnail(sprite, 40),
      h('span', null, name),
    ),
  );
  return h('div', { class: 'gallery' }, cells) as VNode;
}

function SoundButton({ file, name }: { file: string; name: string }): VNode {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    const audio = isPlaying ? new Audio(urlOf(file)) : undefined;
    audio?.addEventListener('ended', () => setPlaying(false));
    audio?.play().catch(() => setPlaying(false));
    return () => audio?.pause();
  }, [isPlaying, file]);
  return iconButton(isPlaying ? 'pause' : 'play', `${isPlaying ? 'Stop' : 'Listen to'} ${name}`, () =>
    setPlaying(!isPlaying),
  );
}

/** Goes to where a name is defined. Nothing for a name that has no such place. */
function definitionButton({ editor, open }: ViewProps, reference: Reference, name: string): ComponentChild {
  const button = (go: () => Promise<void>): VNode =>
    iconButton('link', `Go to ${name}`, () => editor.attempt(go()));
  const [screen, stage] = reference.to === 'stage' ? [reference.of, name] : name.split('/');
  if (reference.to === 'stage' || (reference.to === 'destination' && stage))
    return button(() => editor.open(stageFile(screen, stage)));
  if (reference.to !== 'row' && reference.to !== 'key') return undefined;
  const isOwn = reference.to === 'key' && valueAt(open.value, [reference.of, name]) !== undefined;
  if (isOwn) return button(async () => editor.select([reference.of, name]));
  const hasTable = editor.outline.peek()?.tables.includes(reference.of);
  return hasTable && button(() => editor.open(tableFile(reference.of), { path: [name] }));
}

type PickerProps = ViewProps & Omit<ChoiceProps, 'options'> & { reference: Reference; isBare?: boolean };

export function Picker({ editor, open, reference, isBare, ...choice }: PickerProps): VNode {
  const [isBrowsing, setBrowsing] = useState(false);
  const { value, label, onPick } = choice;
  const options = namesOf(open, reference);
  const picture = thumbnail(open.sprites[value ?? ''], 22);
  const browse = {
    type: 'button',
    class: 'icon-button',
    title: 'Show all sprites',
    'aria-label': 'Show all sprites',
    'aria-description': label,
  } as const;
  function pick(name: string): void {
    setBrowsing(false);
    onPick(name);
  }
  return h(
    'div',
    { class: 'picker' },
    reference.to === 'sprite' &&
      (isBare
        ? picture
        : h(
            'button',
            { ...browse, 'aria-expanded': isBrowsing, onClick: () => setBrowsing(!isBrowsing) },
            picture ?? '…',
          )),
    h(Choice, { ...choice, options }),
    value &&
      !isBare &&
      reference.to === 'sound' &&
      open.sounds[value] &&
      h(SoundButton, { file: open.sounds[value], name: value }),
    value && !isBare && definitionButton({ editor, open }, reference, value),
    isBrowsing &&
      gallery(
        options.map((name) => [name, open.sprites[name]]),
        value,
        pick,
      ),
  ) as VNode;
}
