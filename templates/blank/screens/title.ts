import { createList, defineScreen, int } from 'gameflag';

const TITLE = 'My game';
const FIRST_SCREEN = 'meadow';

export default defineScreen({
  saves: false,
  // Screens share a flag by declaring it alike.
  flags: { stars: int({ min: 0, max: 9999 }) },

  main(context) {
    const { flags, input, hasSave, continueGame, newGame } = context;
    const menu = createList(context, {
      area: { x: 230, y: 170, width: 180, height: 64 },
      rows: () => [{ label: 'Continue' }, { label: 'New game' }],
    });

    return {
      update() {
        if (hasSave()) {
          const row = menu.update();
          if (row === 0) continueGame();
          // Unlike `jump`, it resets the flags, so nothing is left of the last game.
          if (row === 1) newGame(FIRST_SCREEN);
        } else if (input.pressed('confirm') || input.pointer.pressed) newGame(FIRST_SCREEN);
      },
      draw(g) {
        g.text(TITLE, 320, 80, { size: 40, width: 600, align: 'center', color: '#ffd866' });
        if (hasSave()) menu.draw(g);
        else g.text(`Press ${g.binding('confirm')} or tap for a new game`, 320, 210, { align: 'center' });
        if (flags.stars > 0) g.text(`Stars gathered: ${flags.stars}`, 320, 260, { align: 'center' });
      },
    };
  },
});
