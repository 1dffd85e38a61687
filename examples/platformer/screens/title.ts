import { createList, defineScreen } from 'gameflag';

export default defineScreen({
  saves: false,
  touchControls: false,
  assets: { hero: { file: 'level/art/hero.png', grid: [16, 16], ticks: 12 } },

  main(context) {
    const { hasSave, continueGame, newGame, width } = context;
    const rows = [
      ...(hasSave() ? [{ label: 'Continue', choose: continueGame }] : []),
      { label: 'New game', choose: () => newGame('level', undefined, { fade: true }) },
    ];
    const area = { x: 88, y: 104, width: 144, height: 20 + 22 * rows.length };
    const list = createList(context, { area, rows: () => rows });
    return {
      update() {
        const chosen = list.update();
        if (typeof chosen === 'number') rows[chosen].choose();
      },
      draw(g) {
        g.text('Hop', width / 2, 8, { size: 32, align: 'center', color: '#ffd54a' });
        g.sprite('hero', width / 2, 74, { scale: 2 });
        list.draw(g);
        if (list.index === 0)
          g.text(g.continuesAt, width / 2, area.y + area.height, { size: 12, align: 'center' });
      },
    };
  },
});
