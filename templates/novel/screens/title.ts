import { type Area, defineScreen, ref } from 'gameflag';
import * as z from 'zod';
import { createMenu, drawButton } from './_shared/menu.ts';
import { drawCovering, styleOf, styleRow, whole } from './_shared/style.ts';

const word = ref.text();
const words = z.object({ continue: word, newGame: word, load: word, gallery: word, options: word });
type Choice = keyof z.output<typeof words>;

const GAP = 6;
const SHADE_STEPS = 40;
const SHADOW = '#2a2048';

export default defineScreen({
  saves: false,
  upright: true,
  touchControls: false,
  tables: { styles: styleRow },
  stage: z.object({
    title: ref.text(),
    subtitle: ref.text().optional(),
    picture: ref.sprite().optional(),
    music: ref.sound().optional(),
    words,
  }),
  outcomes: () => ({
    play: [
      { either: [{ text: 'start a new game', do: [{ newGame: 'novel' }] }, { do: [{ jump: 'gallery' }] }] },
    ],
  }),

  main(context) {
    const { stage, viewport, localize } = context;
    const style = styleOf(context.tables.styles);
    const actions: Record<Choice, () => void> = {
      continue: () => context.continueGame(),
      newGame: () => context.newGame('novel', undefined, { fade: true }),
      load: () => context.openMenu('load'),
      gallery: () => context.jump('gallery', undefined, { fade: true }),
      options: () => context.openMenu('options'),
    };

    /** A row along the bottom. Upright, they stand two to a row, with the first alone if there is an odd one. */
    function areaOf(place: number, count: number): Area {
      const height = Math.max(30, viewport.minTarget);
      const bottom = viewport.height - 20 - height;
      if (!viewport.isUpright) {
        const width = 116;
        return {
          x: viewport.width / 2 + (place - count / 2) * (width + GAP) + GAP / 2,
          y: bottom,
          width,
          height,
        };
      }
      const fromEnd = count - 1 - place;
      const half = (viewport.width - 48 - GAP) / 2;
      const y = bottom - Math.floor(fromEnd / 2) * (height + GAP);
      if (place === 0 && count % 2 === 1) return { x: 24, y, width: 2 * half + GAP, height };
      return { x: fromEnd % 2 === 1 ? 24 : 24 + half + GAP, y, width: half, height };
    }

    function items(): { id: Choice; area: Area }[] {
      const choices = (Object.keys(actions) as Choice[]).filter(
        (id) => id !== 'continue' || context.hasSave(),
      );
      return choices.map((id, place) => ({ id, area: areaOf(place, choices.length) }));
    }

    const menu = createMenu(context, items);
    context.music(stage.music, { fade: 800 });

    return {
      update() {
        const chosen = menu.update();
        if (chosen) actions[chosen as Choice]();
      },
      draw(g) {
        if (stage.picture) drawCovering(g, stage.picture, whole(g));
        // Darker toward the top, so that the title can be read over any picture.
        for (let step = 1; step <= SHADE_STEPS; step++)
          g.rect(0, 0, g.width, (step / SHADE_STEPS) * g.height * 0.42, style.background, { alpha: 0.02 });
        const top = viewport.isUpright ? 52 : 14;
        const lettering = { align: 'center', width: g.width - 72, shadow: SHADOW } as const;
        const large = { ...lettering, size: 36, lineHeight: 42, color: style.text };
        const title = { literal: localize(stage.title) };
        g.text(title, g.width / 2, top, large);
        g.announce(title);
        if (stage.subtitle) {
          const below = top + g.measure(title, large).height + 2;
          g.text({ literal: localize(stage.subtitle) }, g.width / 2, below, {
            ...lettering,
            size: 16,
            color: style.accent,
          });
        }
        for (const { id, area } of items())
          drawButton(g, style, localize(stage.words[id]), area, id === menu.current);
        menu.draw(g);
      },
    };
  },
});
