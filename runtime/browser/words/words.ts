import type { Undo } from '../../driver/events.ts';

/** The runtime's own phrases, which are found by their English. */
export class Words {
  readonly #language: () => string;
  readonly #translations = new Map<string, (english: string) => string>();

  constructor(language: () => string) {
    this.#language = language;
  }

  addLanguage(code: string, translate: (english: string) => string): Undo {
    this.#translations.set(code, translate);
    return () => this.#translations.delete(code);
  }

  /** A phrase in the player's language, with `value` in place of its `{}`. */
  say(english: string, value?: string | number): string {
    const translate = this.#translations.get(this.#language().split('-')[0]);
    return (translate?.(english) ?? english).replace('{}', () => String(value ?? '{}'));
  }
}
