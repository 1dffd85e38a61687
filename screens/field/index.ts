// Walks a Tiled map, and runs the events that its stage puts there. It knows nothing of any one story.

import { createDialogue, createScripts, defineScreen, type Scripts } from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { advance } from './actor.ts';
import { walkWithStatuses } from './ailments.ts';
import { checkLinks } from './check-links.ts';
import { checkStage } from './check-stage.ts';
import { createClosingCard } from './closing-card.ts';
import { createCommands } from './commands.ts';
import { tables } from './context.ts';
import { createControls } from './controls.ts';
import { drawWorld } from './draw-world.ts';
import { flags } from './flags.ts';
import { grammar } from './grammar.ts';
import { toward } from './grid.ts';
import { createHud } from './hud.ts';
import { liveIdly, makeRoom } from './idle-life.ts';
import { createNotices } from './notices.ts';
import { outcomes } from './outcomes/outcomes.ts';
import { createPatrols } from './patrols.ts';
import { catchUpQuests } from './quest-progress.ts';
import { withSpeakersInSight } from './speakers.ts';
import { fieldStage } from './stage.ts';
import { createTimers } from './timers.ts';
import { faint, hasLostWildBattle, riskBattle } from './travel.ts';
import { createWorld } from './world.ts';

/** With the hero below this share of the view, the dialogue moves to the top. */
const LOW_ON_SCREEN = 0.62;
/** While a timer or a patrol is going, a hero who stands still gets a checkpoint this often. */
const CHECKPOINT_FRAMES = 15;

export default defineScreen({
  upright: true,
  flags,
  stage: fieldStage.superRefine((stage, { addIssue }) =>
    checkStage(stage, (path, message) => addIssue({ code: 'custom', path, message })),
  ),
  tables,
  assets: { ...boxAssets, emotes: { file: 'art/emotes.png', grid: [16, 16] } },
  check: checkLinks,
  outcomes,

  main(field) {
    if (hasLostWildBattle(field)) return faint(field);
    field.music(field.stage.music);

    const world = createWorld(field, () => scripts);
    const card = createClosingCard(field);
    const notices = createNotices(field);
    const scripts: Scripts = createScripts(grammar, field, {
      events: field.stage.events,
      dialogue: withSpeakersInSight(createDialogue(field, field.tables.look.dialogue), field, world),
      people: field.tables.people,
      commands: createCommands(field, world, card, notices),
    });
    const patrols = createPatrols(field, world, scripts);
    const timers = createTimers(field, scripts);
    const controls = createControls(field, world, scripts, patrols);
    const hud = createHud(field, scripts, notices);
    const { hero } = world.party;
    /** A timer's script has started, and may yet be over at once. Until that is known, the player notices nothing. */
    let isTimerStarting = false;

    function moveEveryone(): boolean {
      for (const { actor } of world.placed) if (actor) advance(actor);
      return world.party.update();
    }

    /** Says whether a battle starts. */
    function endStep(): boolean {
      const touched = world.eventAt(hero.tile, 'touch');
      walkWithStatuses(field, world.party, notices);
      catchUpQuests(field);
      if (touched) scripts.trigger(touched.name, 'touch');
      return !touched && riskBattle(field, world, scripts);
    }

    function playFreely(): boolean {
      const isClockRunning = [timers.count(), patrols.update()].includes(true);
      controls.listen();
      const isOpeningBag = !scripts.running && controls.act();
      liveIdly(field, world);
      makeRoom(world, false);
      const hasReadNews = notices.update();
      const hasStepped = moveEveryone();
      patrols.writeFlags();
      const isLeaving = isOpeningBag || (hasStepped && endStep());
      if (hero.stepLeft > 0) return false;
      isTimerStarting = !isLeaving && timers.startDue();
      const isCheckpointDue = isClockRunning && (field.frame() + 1) % CHECKPOINT_FRAMES === 0;
      if (hasStepped || hasReadNews || isCheckpointDue) scripts.checkpoint();
      return hasStepped;
    }

    function playScript(): void {
      if (isTimerStarting) controls.listen();
      scripts.update();
      if (scripts.running || !isTimerStarting) controls.forget();
      isTimerStarting = false;
      if (scripts.running) return;
      // No flag remembers these, so they must not outlast the script.
      hero.isShown = undefined;
      for (const { actor } of world.placed) if (actor) actor.isShown = undefined;
      world.party.fallIn();
      patrols.writeFlags();
      catchUpQuests(field);
    }

    // At once, so that a resumed cutscene has everyone in place before the first picture.
    const hasHeadStart = field.resumedAt() && scripts.running !== undefined;
    const firstFrame = field.frame();
    if (hasHeadStart) {
      const speaker = world.placed.find(({ name, event }) => name === scripts.running && event.on === 'talk');
      if (speaker?.actor) speaker.actor.facing = toward(speaker.actor.tile, hero.tile);
      playScript();
    } else if (!scripts.running) catchUpQuests(field);
    makeRoom(world, true);

    return {
      update() {
        // A script plays once a frame, or a checkpoint could hold the work of the step after its label.
        if (hasHeadStart && field.frame() === firstFrame) return;
        // Only now that the ending's script is over and saved, so that Continue comes back to a free hero.
        if (card.isClosed) return field.jump('title', undefined, { fade: true, clearStack: true });
        const isFree = !scripts.running;
        const hasStepped = isFree ? playFreely() : moveEveryone();
        if (!isFree) playScript();
        world.updateCamera();
        hud.update(hasStepped, !!scripts.running && !isTimerStarting);
      },
      draw(g) {
        drawWorld(g, field, world, scripts, controls.destination);
        const heroY = hero.at.y * world.map.tileWidth - world.camera.y;
        if (!scripts.running || isTimerStarting) hud.draw(g, heroY);
        scripts.draw(g, heroY > g.height * LOW_ON_SCREEN);
        card.draw(g);
      },
    };
  },
});
