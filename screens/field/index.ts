// Walks a Tiled map, and runs the events that its stage puts there. It knows nothing of any one story.

import { createDialogue, createScripts, defineScreen, type Scripts } from 'gameflag';
import { boxAssets, boxStyle } from '../_shared/box-style.ts';
import { advance } from './actor.ts';
import { createClosingCard } from './closing-card.ts';
import { createCommands } from './commands.ts';
import { createControls } from './controls.ts';
import { drawWorld } from './draw-world.ts';
import { flags } from './flags.ts';
import { createHud } from './hud.ts';
import { liveIdly } from './idle-life.ts';
import { grammar } from './grammar.ts';
import { toward } from './grid.ts';
import { checkNames } from './places.ts';
import { fieldStage, person } from './stage.ts';
import { faint, hasLostWildBattle, riskBattle } from './travel.ts';
import { createWorld } from './world.ts';

/** With the hero below this share of the view, the dialogue moves to the top. */
const LOW_ON_SCREEN = 0.62;

export default defineScreen({
  upright: true,
  flags,
  stage: fieldStage.superRefine((stage, { addIssue }) =>
    checkNames(stage, (path, message) => addIssue({ code: 'custom', path, message })),
  ),
  tables: { people: person },
  assets: { ...boxAssets, emotes: { file: 'art/emotes.png', grid: [16, 16] } },

  main(field) {
    if (hasLostWildBattle(field)) return faint(field);
    field.music(field.stage.music);

    const world = createWorld(field, () => scripts);
    const card = createClosingCard(field);
    const scripts: Scripts = createScripts(grammar, field, {
      events: field.stage.events,
      dialogue: createDialogue(field, boxStyle),
      people: field.tables.people,
      commands: createCommands(field, world, card),
    });
    const controls = createControls(field, world, scripts);
    const hud = createHud(field, scripts);
    const { hero } = world.party;

    function endStep(): void {
      const touched = world.eventAt(hero.tile, 'touch');
      if (touched) scripts.trigger(touched.name, 'touch');
      else riskBattle(field, world, scripts);
      scripts.checkpoint();
    }

    function playScript(): void {
      controls.forget();
      scripts.update();
      if (scripts.running) return;
      // No flag remembers these, so they must not outlast the script.
      hero.isShown = undefined;
      for (const { actor } of world.placed) if (actor) actor.isShown = undefined;
    }

    // At once, so that a resumed cutscene has everyone in place before the first picture.
    const hasHeadStart = field.resumedAt() && scripts.running !== undefined;
    const firstFrame = field.frame();
    if (hasHeadStart) {
      const speaker = world.placed.find(({ name, event }) => name === scripts.running && event.on === 'talk');
      if (speaker?.actor) speaker.actor.facing = toward(speaker.actor.tile, hero.tile);
      playScript();
    }

    return {
      update() {
        // A script plays once a frame, or a checkpoint could hold the work of the step after its label.
        if (hasHeadStart && field.frame() === firstFrame) return;
        // Only now that the ending's script is over and saved, so that Continue comes back to a free hero.
        if (card.isClosed) return field.jump('title', undefined, { fade: true, clearStack: true });
        const isFree = !scripts.running;
        if (isFree) {
          controls.update();
          liveIdly(field, world);
        }
        const hasStepped = world.party.update();
        for (const { actor } of world.placed) if (actor) advance(actor);
        if (!isFree) playScript();
        else if (hasStepped) endStep();
        world.updateCamera();
        hud.update(hasStepped);
      },
      draw(g) {
        drawWorld(g, field, world, scripts, controls.destination);
        hud.draw(g);
        scripts.draw(g, hero.at.y * world.map.tileWidth - world.camera.y > g.height * LOW_ON_SCREEN);
        card.draw(g);
      },
    };
  },
});
