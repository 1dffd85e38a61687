// A screen says what it needs, and `main` returns what to do each frame. All of its state lives in `main`.

import {
  defineScreen,
  defineWords,
  ease,
  type Graphics,
  lerp,
  sequence,
  sin,
  type Steps,
  tween,
} from 'gameflag';
import { sharedAssets } from '../_shared/assets.ts';
import { palette } from '../_shared/palette.ts';
import { drawSeascape, sceneryTime } from '../_shared/seascape.ts';
import { layOutTitle, type TitleLayout } from './layout.ts';
import { createMenu } from './menu.ts';

const words = defineWords({
  continue: { text: 'Continue', context: 'a saved game' },
  voyage: 'New voyage',
  voyageTitle: 'Voyage',
  story: 'Story',
  festival: 'Festival',
  shooter: 'Shooter',
  rpg: 'RPG',
  rhythm: 'Rhythm',
  load: 'Load',
  scores: 'High scores',
  options: 'Options',
  continuesAt: 'Continue: {place}',
  hint: 'Choose with {key}, a click or a tap',
  tapHint: 'Tap to choose',
  tapAgain: 'Tap again to start from the beginning',
});

export default defineScreen({
  upright: true,
  touchControls: false,
  // A title is no place to come back to, so opening it never replaces the player's autosave.
  saves: false,
  assets: {
    ...sharedAssets,
    logo: 'art/logo.png',
    tug: { file: 'art/tug.png', grid: [120, 96], ticks: 20 },
  },

  main(context) {
    const { viewport, localize, music, hasSave, continueGame, newGame, openMenu, call } = context;
    music('theme');

    const layout = (): TitleLayout => layOutTitle(viewport, menu.count());
    const menu = createMenu(context, () => layout().menu, [
      { label: words.continue, shown: hasSave, choose: () => continueGame() },
      {
        label: words.voyage,
        detail: words.shooter,
        // A finger that was aiming for Continue must not start a new game.
        isCostly: hasSave,
        choose: () => newGame('select', undefined, { fade: true, title: words.voyageTitle }),
      },
      {
        label: words.story,
        detail: words.rpg,
        isCostly: hasSave,
        choose: () => newGame('field', 'town', { fade: true, title: words.story }),
      },
      {
        label: words.festival,
        detail: words.rhythm,
        choose: () => newGame('songs', undefined, { fade: true, title: words.festival, sideMode: true }),
      },
      { label: words.load, choose: () => openMenu('load') },
      { label: words.scores, choose: () => call('scores', 'voyage', { fade: true }) },
      { label: words.options, choose: () => openMenu('options') },
    ]);

    const logo = { dropped: 0 };
    const tug = { x: -70 };
    const entrance = sequence(function* (): Steps {
      yield* tween(logo, { dropped: 1 }, 36, ease.overshoot);
      yield* tween(tug, { x: 120 }, 110, ease.out);
    });

    function drawHint(g: Graphics): void {
      const { x, y, width, height } = layout().hint;
      g.rect(x, y, width, height, palette.ink, { alpha: 0.75 });
      const place = menu.current().label === words.continue ? g.continuesAt : '';
      const news = menu.awaitsSecondTap() ? words.tapAgain : place && words.continuesAt;
      const usual = viewport.isTouch ? words.tapHint : words.hint;
      const hint = localize(news || usual, { place, key: g.binding('confirm') });
      // A long name is worth more than the word before it.
      const shown = place && g.measure(hint).width > width ? place : hint;
      g.text(shown, width / 2, y + 5, { align: 'center', color: news ? palette.lemon : palette.silver });
      if (news) g.announce(place || hint);
    }

    return {
      update() {
        entrance.update();
        menu.update();
      },
      draw(g) {
        const bob = sin(sceneryTime(g) * 2);
        const { logo: rest, lift } = layout();
        drawSeascape(g, () => g.sprite('tug', tug.x, 284 - lift + 3 * bob), lift);
        g.sprite('logo', rest.x, lerp(-60, rest.y, logo.dropped) - 2 * bob, { scale: rest.scale });
        menu.draw(g);
        drawHint(g);
      },
    };
  },
});
