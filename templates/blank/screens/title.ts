import { defineScreen, int } from 'gameflag';

const TITLE = 'My game';

export default defineScreen({
  saves: false,
  // Screens share a flag by declaring it alike.
  flags: { stars: int({ min: 0, max: 9999 }) },

  main({ flags, input, jump }) {
    return {
      update() {
        if (input.pressed('confirm') || input.pointer.pressed) jump('meadow');
      },
      draw(g) {
        g.text(TITLE, 320, 100, { size: 40, width: 600, align: 'center', color: '#ffd866' });
        g.text(`Press ${g.binding('confirm')} or tap to play`, 320, 230, { align: 'center' });
        if (flags.stars > 0) g.text(`Stars gathered: ${flags.stars}`, 320, 260, { align: 'center' });
      },
    };
  },
});
