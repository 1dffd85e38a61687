import type { Undo } from '../../driver/events.ts';

/** Makes an element. Strings become text nodes, so nothing from a save or a stage can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string | false | undefined)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...(children.filter(Boolean) as (Node | string)[]));
  return node;
}

export function button(label: string, onclick: () => unknown): HTMLButtonElement {
  return element('button', { type: 'button', onclick }, label);
}

/** A constructed sheet, which a Content-Security-Policy allows where it forbids a `<style>`. */
export function addStyles(css: string): Undo {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet));
}

export function canvasContext(width: number, height: number): CanvasRenderingContext2D {
  // These are small, and painted once to be read back; keeping them off the GPU is quicker.
  return element('canvas', { width, height }).getContext('2d', { willReadFrequently: true })!;
}
