// Plays the story in stages/novel/. To add a command, give it a schema in grammar.ts and a `run` here.

import { createDialogue, createScripts, defineScreen, ref, text } from 'gameflag';
import * as z from 'zod';
import { endingFlags, endingRow } from '../_shared/endings.ts';
import { backgrounds, endingPictures, portraits, sounds } from '../_shared/folders.ts';
import { styleOf, styleRow, whole } from '../_shared/style.ts';
import { personRow } from './cast.ts';
import { grammar } from './grammar.ts';
import { createOnStage, type Figure, stageFlags } from './on-stage.ts';
import { outcomes } from './outcomes.ts';
import { createOverlays, NAME_LENGTH } from './overlays.ts';
import { createScenery } from './scenery.ts';

const FRAMES_PER_SECOND = 60;
/** Upright, the picture ends this far above the box. */
const BOX_MARGIN = 8;

export default defineScreen({
  upright: true,
  touchControls: false,
  flags: { ...grammar.flags, ...stageFlags, ...endingFlags, player: text(NAME_LENGTH) },
  assets: { ...backgrounds.assets, ...portraits.assets, ...endingPictures.assets, ...sounds.assets },
  tables: { people: personRow, endings: endingRow, styles: styleRow },
  stage: z.object({
    title: ref.text().optional().describe('What a save slot calls the story'),
    playerName: ref.text().describe('$player, until <<ask_name>> gives another'),
    words: z.object({ askName: ref.text(), ok: ref.text(), theEnd: ref.text() }),
    events: grammar.events,
  }),
  outcomes,

  main(context) {
    const { stage, tables, flags, viewport, localize } = context;
    const style = styleOf(tables.styles);
    const onStage = createOnStage(flags);
    const scenery = createScenery(onStage, tables.people);
    const overlays = createOverlays(context, style);
    const figureOf = (who: string): Figure | undefined => onStage.figures().find((each) => each.who === who);

    function playMusic(seconds: number): void {
      context.music(onStage.music(), { fade: seconds * 1000 });
    }

    flags.player ||= [...localize(stage.playerName)].slice(0, NAME_LENGTH).join('');
    playMusic(1);

    const scripts = createScripts(grammar, context, {
      events: stage.events,
      people: tables.people,
      dialogue: createDialogue(context, style),
      // A cosmetic command can be added, changed or removed in an update without setting a save back.
      commands: {
        scene: {
          cosmetic: true,
          run(step) {
            onStage.setScene(step.scene);
            return scenery.changeScene(step.with, Math.round(step.seconds * FRAMES_PER_SECOND));
          },
        },
        show: {
          cosmetic: true,
          run({ show: who, face, at, with: entrance }) {
            onStage.put({ who, face, at: at ?? figureOf(who)?.at ?? 'center' });
            scenery.changeCast(entrance);
          },
        },
        move: {
          cosmetic: true,
          run({ move: who, to }) {
            const figure = figureOf(who);
            if (figure) onStage.put({ ...figure, at: to });
            scenery.changeCast('dissolve');
          },
        },
        hide: {
          cosmetic: true,
          run(step) {
            onStage.remove(step.hide);
            scenery.changeCast(step.with);
          },
        },
        music: {
          cosmetic: true,
          run({ music, seconds }) {
            onStage.setMusic(music);
            playMusic(seconds);
          },
        },
        shake: { cosmetic: true, run: () => scenery.shake() },
        ask_name: {
          *run() {
            flags.player = yield* overlays.askName(stage.words.askName, stage.words.ok, flags.player);
          },
        },
        ending: {
          *run({ ending }) {
            flags.endings[ending] = true;
            const title = localize(tables.endings[ending].title);
            yield* overlays.showCard({ ending, title, caption: localize(stage.words.theEnd) });
            return 'stop' as const;
          },
        },
      },
    });

    return {
      update() {
        scripts.update();
        scenery.update();
        if (!scripts.running) context.jump('title', undefined, { fade: true });
      },
      draw(g) {
        const box = viewport.isUpright ? style.upright?.area : undefined;
        const isBoxBelow = box !== undefined && box.y > g.height / 2;
        scenery.draw(g, isBoxBelow ? { ...whole(g), height: box.y - BOX_MARGIN } : whole(g));
        scripts.draw(g);
        overlays.draw(g);
      },
    };
  },
});
