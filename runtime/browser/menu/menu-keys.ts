import type { Session } from '../session.ts';
import { controlsIn, DIRECTIONS, MENU_ACTIONS } from './navigation.ts';

/** Listens until the panel has gone. */
export function listenToMenuKeys(panel: HTMLElement, session: Session): void {
  const gone = new AbortController();
  function onKey(event: KeyboardEvent): void {
    if (!panel.isConnected) return gone.abort();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (session.controls.capture && !['Tab', 'Escape', ''].includes(event.code)) {
      if (!event.repeat) session.controls.capture(event.code);
      return event.preventDefault();
    }
    if (event.code === 'Tab') {
      const controls = controlsIn(panel);
      const next = controls.indexOf(document.activeElement as HTMLElement) + (event.shiftKey ? -1 : 1);
      controls.at(next % controls.length)?.focus();
      return event.preventDefault();
    }
    // The usual keys always work too, so that no remapping can lock a player out.
    const usual = event.code === 'Escape' ? 'menu' : /^Arrow(.*)/.exec(event.code)?.[1].toLowerCase();
    const action = usual ?? MENU_ACTIONS.find((name) => session.controls.bindings[name].includes(event.code));
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || action in DIRECTIONS) session.onMenuAction?.(action);
  }
  document.addEventListener('keydown', onKey, { signal: gone.signal });
}
