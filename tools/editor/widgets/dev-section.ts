import { h, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { REFRESH_MS, type Section } from '../../dev/section.ts';

/** Shows a part of the dev panel. `make` is called once. */
export function DevSection({ name, make }: { name: string; make(): Section }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const section = make();
    holder.current!.append(...section.nodes);
    section.refresh();
    const timer = setInterval(section.refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return h('div', { class: `dev-section ${name}`, ref: holder }) as VNode;
}
