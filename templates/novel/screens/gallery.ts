// The endings that the player has found, three to a page, and a hint for each of the others.

import { type Area, defineScreen, type Graphics, ref } from 'gameflag';
import * as z from 'zod';
import { drawCard, drawEndingPicture, endingFlags, endingRow } from './_shared/endings.ts';
import { endingPictures } from './_shared/folders.ts';
import { createMenu, drawButton, type Item } from './_shared/menu.ts';
import { drawCovering, drawLabel, styleOf, styleRow, whole } from './_shared/style.ts';

const PER_PAGE = 3;
const GAP = 12;
const NAME_HEIGHT = 30;
/** The ids of the buttons. An ending's id is its place in the table. */
const BACK = 'back';
const NEXT_PAGE = 'next';

export default defineScreen({
  saves: false,
  upright: true,
  touchControls: false,
  flags: endingFlags,
  assets: endingPictures.assets,
  tables: { endings: endingRow, styles: styleRow },
  stage: z.object({
    title: ref.text(),
    picture: ref.sprite().optional(),
    music: ref.sound().optional(),
    words: z.object({ count: ref.text('found', 'all'), unknown: ref.text(), back: ref.text() }),
  }),
  outcomes: () => ({ play: [{ jump: 'title' }] }),

  main(context) {
    const { stage, tables, flags, viewport, input, localize } = context;
    const style = styleOf(tables.styles);
    const endings = Object.keys(tables.endings);
    const pages = Math.ceil(endings.length / PER_PAGE);
    let page = 0;
    let opened: string | undefined;

    function frames(): Item[] {
      const first = page * PER_PAGE;
      return endings.slice(first, first + PER_PAGE).map((_, place, { length }) => ({
        id: String(first + place),
        area: viewport.isUpright
          ? { x: 40, y: 84 + place * (142 + GAP), width: 280, height: 142 }
          : {
              x: viewport.width / 2 + (place - length / 2) * (196 + GAP) + GAP / 2,
              y: 100,
              width: 196,
              height: 160,
            },
      }));
    }

    function buttons(): Item[] {
      const height = Math.max(30, viewport.minTarget);
      return (pages > 1 ? [NEXT_PAGE, BACK] : [BACK]).map((id, place, { length }) => ({
        id,
        area: {
          x: viewport.width / 2 + (place - length / 2) * 140 + 5,
          y: viewport.height - 16 - height,
          width: 130,
          height,
        },
      }));
    }

    function drawFrame(g: Graphics, ending: string, area: Area, isLit: boolean): void {
      const { title, hint = '' } = tables.endings[ending];
      const isFound = flags.endings[ending];
      const picture = { ...area, height: area.height - NAME_HEIGHT };
      const line = { x: area.x + area.width / 2, width: area.width - 20 };
      const name = localize(isFound ? title : stage.words.unknown);
      g.rect(area.x, area.y, area.width, area.height, style.background);
      if (isFound) drawEndingPicture(g, style, ending, picture);
      else {
        const options = { size: 14, width: line.width, align: 'center', color: style.text } as const;
        const words = { literal: localize(hint) };
        const top = area.y + (picture.height + 12 - g.measure(words, options).height) / 2;
        g.text(words, line.x, top, options);
      }
      const y = area.y + area.height - NAME_HEIGHT / 2;
      drawLabel(g, name, { ...line, y }, { size: 15, color: isFound ? style.accent : style.muted });
      g.rect(area.x, area.y, area.width, area.height, isLit ? style.accent : style.highlight, {
        thickness: 1.5,
      });
      if (isLit) g.announce(isFound ? name : `${name} ${localize(hint)}`);
    }

    const menu = createMenu(context, () =>
      opened === undefined ? [...frames(), ...buttons()] : [{ id: BACK, area: whole(viewport) }],
    );
    context.music(stage.music, { fade: 800 });

    return {
      update() {
        const chosen = input.pressed('cancel') ? BACK : menu.update();
        if (chosen === undefined) return;
        if (opened !== undefined) opened = undefined;
        else if (chosen === BACK) context.jump('title', undefined, { fade: true });
        else if (chosen === NEXT_PAGE) page = (page + 1) % pages;
        else if (flags.endings[endings[Number(chosen)]]) opened = endings[Number(chosen)];
      },
      draw(g) {
        const heading = localize(stage.title);
        if (opened !== undefined)
          return drawCard(g, style, {
            ending: opened,
            title: localize(tables.endings[opened].title),
            caption: heading,
          });
        if (stage.picture) drawCovering(g, stage.picture, whole(g), 0.6);
        const found = endings.filter((ending) => flags.endings[ending]).length;
        const count = localize(stage.words.count, { found, all: endings.length });
        const line = { x: g.width / 2, width: g.width - 120 };
        drawLabel(g, heading, { ...line, y: 32 }, { size: 28, color: style.text });
        drawLabel(g, count, { ...line, y: 62 }, { size: 14, color: style.accent });
        for (const { id, area } of frames()) drawFrame(g, endings[Number(id)], area, id === menu.current);
        for (const { id, area } of buttons()) {
          const label = id === BACK ? localize(stage.words.back) : `${page + 1} / ${pages} ›`;
          drawButton(g, style, label, area, id === menu.current);
        }
        menu.draw(g);
      },
    };
  },
});
