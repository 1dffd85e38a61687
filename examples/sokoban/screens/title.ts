// The level select. It lists whatever is in stages/puzzle/, so a new level is one new file.

import { createList, defineScreen } from 'gameflag';
import * as z from 'zod';
import { best } from './_shared/best.ts';

export default defineScreen({
  saves: false,
  touchControls: false,
  flags: { best },
  stageLists: { puzzle: z.object({ title: z.string() }) },
  assets: { crate: '_shared/crate.png' },

  main(context) {
    const { flags, stageLists, jump, hasSave, continueGame } = context;
    const levels = stageLists.puzzle.map(({ name, title }) => ({
      label: title,
      detail: flags.best[name] ? `Best ${flags.best[name]}` : '',
      choose: () => jump('puzzle', name, { fade: true }),
    }));
    const rows = hasSave() ? [{ label: 'Continue', choose: continueGame }, ...levels] : levels;
    const list = createList(context, { area: { x: 190, y: 130, width: 260, height: 174 }, rows: () => rows });

    return {
      update() {
        const chosen = list.update();
        if (typeof chosen === 'number') rows[chosen].choose();
      },
      draw(g) {
        g.text('Sokoban', 320, 50, { size: 48, align: 'center', color: '#ffd866' });
        for (const x of [190, 450]) g.sprite('crate', x, 78, { scale: 2 });
        list.draw(g);
        if (list.index === 0) g.text(g.continuesAt, 320, 316, { align: 'center' });
      },
    };
  },
});
