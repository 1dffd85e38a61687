// Lays a real <input> over the field that a screen draws. The player's own tap lands on it, which is the only
// way to open the keyboard on iOS. Text is read from its value and not from keys, so it is the same whether it
// comes from keys, an IME, dictation, pasting, or an Android keyboard that sends no key codes.

import type { Graphics } from '../../drawing/graphics.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import { ENTER, ESCAPE, nextEdit, type TextField } from '../../text/text-field.ts';
import { addStyles, element } from '../dom/elements.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

// With no GPU, Chromium leaves a black hole in a WebGL canvas, at the mirror image of anything opaque that lies over it.
const STYLES = `
.gameflag > .gameflag-input { position: absolute; box-sizing: border-box; margin: 0; padding: 0; border: 0; border-radius: 0;
  outline: 0; font: inherit; text-align: center; opacity: 0; user-select: text; -webkit-user-select: text }
.gameflag > .gameflag-input:focus { opacity: 0.99 }`;

/** In CSS pixels. iOS zooms the page in on an input with smaller text. */
const SMALLEST_TEXT = 16;
/** The `keyCode` of a key that an IME has taken. Safari ends the composition first, so `isComposing` misses it. */
const IME_KEY = 229;

type Parts = Pick<Page, 'container' | 'controls' | 'driver' | 'loop' | 'painter' | 'status' | 'view'>;

const cssColor = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

export function addTextInput(page: Parts): Undo {
  let shown: { field: TextField; place(): void; remove: Undo } | undefined;

  function show(field: TextField | undefined): void {
    if (field !== shown?.field) {
      shown?.remove();
      shown = field && { field, ...attachInput(page, field) };
    }
    shown?.place();
  }

  function followPicture(g: Graphics): void {
    show(page.status.state === 'playing' ? g.textField : undefined);
    g.textField = undefined;
  }

  const hide = (): void => show(undefined);
  return undoAll(
    addStyles(STYLES),
    hide,
    page.painter.on('drawn', followPicture),
    page.status.on('change', hide),
  );
}

function attachInput(
  { container, controls, driver, loop, view }: Parts,
  field: TextField,
): { place(): void; remove: Undo } {
  const input = element('input', {
    className: 'gameflag-input',
    value: field.value,
    autocomplete: 'off',
    autocapitalize: field.isUpperCase ? 'characters' : 'words',
    enterKeyHint: 'done',
    spellcheck: false,
  });
  input.setAttribute('autocorrect', 'off');
  /** What the input holds, until the game has caught up with it. */
  let wanted: string | undefined;
  /** Enter or Escape, which waits for the text before it. */
  let ending: string | undefined;
  let isComposing = false;
  let typedInFrame = -1;
  /** Until a key goes down here, one that repeats is still held from whatever opened the field. */
  let hasHadKey = false;

  const isFocused = (): boolean => input.matches(':focus');

  function focus(): void {
    if (isFocused()) return;
    input.focus({ preventScroll: true });
    if (field.isSelected) input.select();
  }

  function readInput(): void {
    wanted = field.tidy(input.value);
    // A change to the value would break off an IME's composition.
    if (isComposing || wanted === input.value) return;
    const caret = field.tidy(input.value.slice(0, input.selectionEnd!)).length;
    input.value = wanted;
    input.setSelectionRange(caret, caret);
  }

  function typeNext(): void {
    const frame = driver.visit?.frame ?? -1;
    // The last character has not reached an update yet, so the field does not show it.
    if (frame === typedInFrame) return;
    if (wanted === field.value) wanted = undefined;
    const character = wanted === undefined ? ending : nextEdit(field, wanted);
    if (character === undefined) return;
    if (character === ending) ending = undefined;
    typedInFrame = frame;
    controls.type(character);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== input && event.target !== document.body) return;
    if (event.repeat && !hasHadKey) {
      event.stopPropagation();
      return event.preventDefault();
    }
    hasHadKey = true;
    if (!isFocused()) {
      // Real keys, after a gamepad or a finger. The character goes to whatever has the focus next.
      controls.useDevice('keyboard');
      event.stopPropagation();
      focus();
    }
    if (event.isComposing || event.keyCode === IME_KEY || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') ending = ENTER;
    else if (field.canCancel) ending = ESCAPE;
    else controls.setKey(event.code, true, event.timeStamp);
  }

  function place(): void {
    const zoom = view.scale / devicePixelRatio;
    const { x, y, width, height } = field.area;
    Object.assign(input.style, {
      left: `calc(${view.canvas.style.left} + ${x * zoom}px)`,
      top: `calc(${view.canvas.style.top} + ${y * zoom}px)`,
      width: `${width * zoom}px`,
      height: `${height * zoom}px`,
      fontSize: `${Math.max(SMALLEST_TEXT, field.size * zoom)}px`,
      color: cssColor(field.color),
      background: cssColor(field.background),
      textTransform: field.isUpperCase ? 'uppercase' : 'none',
    });
    input.ariaLabel = field.label;
    // The grid has changed the name.
    if (wanted === undefined && !isComposing && input.value !== field.value) input.value = field.value;
    // For a finger or a gamepad the focus would bring up a keyboard that nobody asked for.
    field.hasKeyboard = (controls.device ?? 'keyboard') === 'keyboard';
    if (field.hasKeyboard && document.activeElement === document.body) focus();
    if (controls.device === 'gamepad') input.blur();
  }

  container.append(input);
  return {
    place,
    remove: undoAll(
      () => input.remove(),
      loop.on('before', typeNext),
      listen(window, 'keydown', onKeyDown, true),
      listen(input, 'click', () => field.isSelected && input.select()),
      listen(input, 'input', readInput),
      listen(input, 'compositionstart', () => (isComposing = true)),
      listen(input, 'compositionend', (): void => {
        isComposing = false;
        readInput();
      }),
    ),
  };
}
