// A screen says what it needs, and `main` returns what to do each frame. All of its state lives in `main`.
// This one's pictures, music and menu are in `stages/title/`.

import { defineScreen, ease, type Graphics, lerp, sequence, sin, type Steps, tween } from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { drawFitted } from '../_shared/fitted-text.ts';
import { lookFile } from '../_shared/look.ts';
import { sceneryTime } from '../_shared/scenery-time.ts';
import { wordsFile } from '../_shared/words.ts';
import { checkStartingPlaces } from './check-places.ts';
import { drawLayers } from './draw-layers.ts';
import { itemFor } from './items.ts';
import { layOutTitle, type TitleLayout } from './layout.ts';
import { createMenu } from './menu.ts';
import { outcomes } from './outcomes.ts';
import { titleStage } from './stage.ts';
import { usualWords } from './words.ts';

const LETTERING_SIZE = 48;

export default defineScreen({
  upright: true,
  touchControls: false,
  // A title is no place to come back to, so opening it never replaces the player's autosave.
  saves: false,
  stage: titleStage,
  tables: { look: lookFile, words: wordsFile('title', usualWords) },
  assets: boxAssets,
  check: checkStartingPlaces,
  outcomes,

  main(context) {
    const { stage, viewport, localize, music } = context;
    const { look, words } = context.tables;
    const { colors } = look;
    music(stage.music);

    const layout = (): TitleLayout => layOutTitle(viewport, menu.count());
    const items = stage.menu.map((row) => itemFor(context, words, row));
    const menu = createMenu(context, look, () => layout().menu, items);

    const entered = { name: 0, layers: 0 };
    const entrance = sequence(function* (): Steps {
      yield* tween(entered, { name: 1 }, 36, ease.overshoot);
      yield* tween(entered, { layers: 1 }, 110, ease.out);
    });

    function drawName(g: Graphics): void {
      const { x, y: rest, width } = layout().logo;
      const y = lerp(-60, rest, entered.name) - 2 * sin(sceneryTime(g) * 2);
      const lettering = { align: 'center', shadow: colors.shade } as const;
      let height = LETTERING_SIZE;
      if (stage.logo) {
        const size = g.sizeOf(stage.logo);
        const scale = Math.min(1, width / size.width);
        height = size.height * scale;
        g.sprite(stage.logo, x, y, { scale });
      } else if (stage.title) {
        const options = { ...lettering, size: LETTERING_SIZE, color: colors.heading };
        drawFitted(g, localize(stage.title), x, y - height / 2 - 8, width, options);
      }
      if (stage.subtitle)
        drawFitted(g, localize(stage.subtitle), x, y + height / 2, width, {
          ...lettering,
          color: colors.text,
        });
    }

    function drawHint(g: Graphics): void {
      const { x, y, width, height } = layout().hint;
      g.rect(x, y, width, height, colors.shade, { alpha: 0.75 });
      const place = menu.current()?.isContinue ? g.continuesAt : '';
      const news = menu.awaitsSecondTap() ? words.tapAgain : place && words.continuesAt;
      const usual = viewport.isTouch ? words.tapHint : words.hint;
      const hint = localize(news || usual, { place, key: g.binding('confirm') });
      // A long name is worth more than the word before it.
      const shown = place && g.measure(hint).width > width ? place : hint;
      drawFitted(g, shown, width / 2, y + 5, width, {
        align: 'center',
        color: news ? colors.hint : colors.soft,
      });
      if (news) g.announce(place || hint);
    }

    return {
      update() {
        entrance.update();
        menu.update();
      },
      draw(g) {
        g.clear(colors.shade);
        drawLayers(g, stage, viewport.isUpright, entered.layers);
        drawName(g);
        menu.draw(g);
        drawHint(g);
      },
    };
  },
});
