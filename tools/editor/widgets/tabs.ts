import { h, type VNode } from 'preact';
import { arrowOf } from './drag.ts';

export function tabs(
  label: string,
  names: readonly string[],
  chosen: string | undefined,
  choose: (name: string) => void,
): VNode {
  function onKeyDown(event: KeyboardEvent): void {
    const next = (names.indexOf(chosen!) + (arrowOf(event)?.x ?? 0) + names.length) % names.length;
    if (names[next] === chosen) return;
    choose(names[next]);
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  }
  const buttons = names.map((name) =>
    h(
      'button',
      {
        key: name,
        role: 'tab',
        'aria-selected': name === chosen,
        tabIndex: name === chosen ? 0 : -1,
        onClick: () => choose(name),
      },
      name,
    ),
  );
  return h(
    'div',
    {
      class: 'tabs',
      role: names.length > 0 ? 'tablist' : undefined,
      'aria-label': names.length > 0 ? label : undefined,
      onKeyDown,
    },
    buttons,
  ) as VNode;
}
