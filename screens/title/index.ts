// A screen says what it needs, and `main` returns what to do each frame. All of its state lives in `main`.

import { defineScreen, ease, sequence, sin, type Steps, tween } from 'gameflag';
import { sharedAssets } from '../_shared/assets.ts';
import { palette } from '../_shared/palette.ts';
import { drawSeascape, sceneryTime } from '../_shared/seascape.ts';
import { createMenu } from './menu.ts';

const words = {
  continue: { en: 'Continue', ja: 'つづきから' },
  voyage: { en: 'New voyage', ja: '新しい航海' },
  voyageTitle: { en: 'Voyage', ja: '航海' },
  story: { en: 'Story', ja: 'ストーリー' },
  festival: { en: 'Festival', ja: 'ランタンまつり' },
  shooter: { en: 'Shooter', ja: 'シューティング' },
  rpg: { en: 'RPG', ja: 'ぼうけん' },
  rhythm: { en: 'Rhythm', ja: 'リズム' },
  load: { en: 'Load', ja: 'ロード' },
  scores: { en: 'High scores', ja: 'ハイスコア' },
  options: { en: 'Options', ja: '設定' },
  continuesAt: { en: 'Continue: {place}', ja: 'つづきから：{place}' },
  hint: { en: 'Choose with {key}, a click or a tap', ja: '{key}・クリック・タップで決定' },
};

export default defineScreen({
  touchControls: false,
  // A title is no place to come back to, so opening it never replaces the player's autosave.
  saves: false,
  assets: {
    ...sharedAssets,
    logo: 'art/logo.png',
    tug: { file: 'art/tug.png', grid: [120, 96], ticks: 20 },
  },

  main(context) {
    const { localize, music, hasSave, continueGame, newGame, openMenu, call } = context;
    music('theme');

    const menu = createMenu(context, { x: 320, y: 240 }, [
      { label: words.continue, shown: hasSave, choose: () => continueGame() },
      {
        label: words.voyage,
        detail: words.shooter,
        choose: () => newGame('select', undefined, { fade: true, title: words.voyageTitle }),
      },
      {
        label: words.story,
        detail: words.rpg,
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

    const logo = { y: -60 };
    const tug = { x: -70 };
    const entrance = sequence(function* (): Steps {
      yield* tween(logo, { y: 84 }, 36, ease.overshoot);
      yield* tween(tug, { x: 120 }, 110, ease.out);
    });

    return {
      update() {
        entrance.update();
        menu.update();
      },
      draw(g) {
        const bob = sin(sceneryTime(g) * 2);
        drawSeascape(g, () => g.sprite('tug', tug.x, 284 + 3 * bob));
        g.sprite('logo', 320, logo.y - 2 * bob);
        menu.draw(g);
        g.rect(0, 334, 640, 26, palette.ink, { alpha: 0.75 });
        const place = menu.current().label === words.continue ? g.continuesAt : '';
        const hint = localize(place ? words.continuesAt : words.hint, { place, key: g.binding('confirm') });
        g.text(hint, 320, 339, { align: 'center', color: place ? palette.lemon : palette.silver });
        g.announce(place);
      },
    };
  },
});
