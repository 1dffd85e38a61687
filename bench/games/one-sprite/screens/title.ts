import { defineScreen } from 'gameflag';

export default defineScreen({
  assets: { dot: 'dot.png' },
  main({ input }) {
    let x = 320;
    return {
      update(): void {
        x += input.axis('x');
      },
      draw(g): void {
        g.sprite('dot', x, 180);
      },
    };
  },
});
