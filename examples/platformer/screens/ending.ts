import { defineScreen, int } from 'gameflag';

export default defineScreen({
  flags: {
    coins: int({ min: 0, max: 999 }),
    mostCoins: int({ min: 0, max: 999, keep: true }),
  },
  touchControls: false,

  main({ flags, input, jump, width }) {
    flags.mostCoins = Math.max(flags.mostCoins, flags.coins);
    return {
      update() {
        if (input.pressed('confirm') || input.pointer.pressed) jump('title', undefined, { fade: true });
      },
      draw(g) {
        g.text('Home at last!', width / 2, 50, { size: 24, align: 'center', color: '#ffd54a' });
        g.text(`Coins ${flags.coins}   Best ${flags.mostCoins}`, width / 2, 100, { align: 'center' });
      },
    };
  },
});
