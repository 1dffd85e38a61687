import type { GameState } from '../../runner/runner.ts';
import { type Catalog, catalogKey, MENU_CONTEXT } from '../../text/catalog.ts';
import { inLanguage, type Text } from '../../text/localize.ts';
import { ERROR_PAGE_IN_JAPANESE } from './download-failure.ts';

/** What the host says, in the player's language. */
export class Words {
  readonly #game: GameState;
  readonly #player: { readonly language: string };

  constructor(game: GameState, player: { readonly language: string }) {
    this.#game = game;
    this.#player = player;
  }

  get #catalog(): Catalog | undefined {
    return this.#game.project.catalogs?.of(this.#player.language) ?? undefined;
  }

  /** One of the runtime's own phrases, which is found by its English, with `value` in place of its `{}`. */
  say(english: string, value?: string | number): string {
    const translation = this.#catalog
      ? this.#catalog.texts[catalogKey(english, MENU_CONTEXT)]
      : /^ja\b/.test(this.#player.language) && ERROR_PAGE_IN_JAPANESE.get(english);
    return (translation || english).replace('{}', () => String(value ?? '{}'));
  }

  /** One of the game's texts. */
  ofGame(text: Text): string {
    return inLanguage(text, this.#player.language, this.#catalog);
  }
}
