// Acts out each event of a fight. It draws no random numbers, which belong to the rules.

import { type Color, ease, type Steps, type Text, tween, wait } from 'gameflag';
import { isHostile, type Outcome } from '../_shared/rpg/deeds.ts';
import { mostHealth } from '../_shared/rpg/stats.ts';
import type { Action, FightEvent } from './core/events.ts';
import { type Combatant, isStanding } from './core/fight.ts';
import { pause, proclaim, write } from './log.ts';
import { narrate, remarksOn, statName } from './narration.ts';
import { poseOf, type Scene } from './scene.ts';

const LUNGE = { far: 120, near: 24 };
const MOST_SHAKE = 9;
const RUNNING_SPEED = 7;
const FRAMES = { line: 36, drama: 80 };

function label(scene: Scene, over: Combatant, text: Text | number, color: Color): void {
  const since = scene.context.frame();
  const line = scene.marks.filter(
    (mark) => mark.over === over && mark.since === since && 'text' in mark,
  ).length;
  const isNumber = typeof text === 'number';
  scene.marks.push({ over, since, text: isNumber ? String(text) : text, color, isNumber, line });
}

function showHealthChange(scene: Scene, who: Combatant, damage: number, healed: number): void {
  const { context } = scene;
  const { colors } = context.tables.look;
  if (damage > 0) {
    poseOf(scene, who).hurtAt = context.frame();
    scene.camera.shake(Math.min(MOST_SHAKE, 1 + (12 * damage) / mostHealth(context, who.vitals)));
    label(scene, who, damage, who.side === 'party' ? colors.bad : colors.text);
  }
  if (healed > 0) label(scene, who, healed, colors.good);
}

function showOutcome(scene: Scene, { deed, skill, item }: Action, target: Combatant, outcome: Outcome): void {
  const { context } = scene;
  const { words, look, statuses } = context.tables;
  const sprite = deed.effect ?? (skill || item ? undefined : 'strikeMark');
  if (sprite && !outcome.isMissed) scene.marks.push({ over: target, since: context.frame(), sprite });
  showHealthChange(scene, target, outcome.damage, outcome.healed);
  if (outcome.points > 0) {
    const values = { amount: `+${outcome.points}`, stat: statName(context, 'cost')! };
    label(scene, target, context.localize(words.points, values), look.colors.points);
  }
  const remarks = remarksOn(outcome);
  for (const remark of remarks)
    label(
      scene,
      target,
      words[remark],
      remark === 'weak' || remark === 'critical' ? look.colors.accent : look.colors.soft,
    );
  for (const key of outcome.inflicted)
    label(scene, target, statuses[key].name, statuses[key].color ?? look.colors.hint);
  if (outcome.resisted.length > 0 && outcome.damage === 0 && remarks.length === 0)
    label(scene, target, words.immune, look.colors.soft);
  if (isStanding(target)) poseOf(scene, target).alpha = 1;
}

function* lunge(scene: Scene, who: Combatant, { deed }: Action): Steps {
  const pose = poseOf(scene, who);
  yield* tween(pose, { forward: -8 }, 10, ease.out);
  pose.isStriking = true;
  const reach = deed.target === 'foe' ? LUNGE.far : LUNGE.near;
  yield* tween(pose, { forward: scene.context.viewport.isUpright ? reach / 2 : reach }, 7, ease.in);
}

function* land(scene: Scene, { who, action, results }: FightEvent & { type: 'lands' }): Steps {
  const { sound, frame } = scene.context;
  const pose = poseOf(scene, who);
  if (results.every(({ outcome }) => outcome.isMissed)) sound('cancel');
  else if (!isHostile(action.deed)) sound('mend');
  else sound(action.deed.power === 1 ? 'strike' : 'skill', { pitch: 0.92 + (frame() % 5) * 0.04 });
  for (const { target, outcome } of results) showOutcome(scene, action, target, outcome);
  yield* wait(8);
  pose.isStriking = false;
  yield* tween(pose, { forward: 0 }, 12, ease.out);
  yield* pause(scene, scene.freshLines > 2 ? FRAMES.line : 12);
}

function* fade(scene: Scene, fallen: Combatant[]): Steps {
  scene.context.sound('faint');
  const fades = fallen
    .filter(({ side }) => side === 'monsters')
    .map((foe) => tween(poseOf(scene, foe), { alpha: 0 }, 14));
  while (fades.filter((each) => !each.next().done).length > 0) yield;
  yield* wait(10);
}

function* runAway(scene: Scene): Steps {
  scene.context.sound('cancel');
  for (let frame = 0; frame < 40; frame++) {
    for (const ally of scene.fight.allies.filter(isStanding)) poseOf(scene, ally).forward -= RUNNING_SPEED;
    yield;
  }
}

export function* showEvent(scene: Scene, event: FightEvent): Steps {
  const { context } = scene;
  const lines = narrate(context, event);
  if (lines.length === 0) return;
  write(scene, lines, event.type === 'lands' || event.type === 'falls');
  if ('who' in event) scene.acting = event.who;
  switch (event.type) {
    case 'acts':
      return yield* lunge(scene, event.who, event.action);
    case 'lands':
      return yield* land(scene, event);
    case 'falls':
      return yield* fade(scene, event.fallen);
    case 'flees':
      return yield* event.gotAway ? runAway(scene) : pause(scene, FRAMES.line);
    case 'warns':
      context.sound('skill', { pitch: 0.6 });
      return yield* proclaim(scene, lines[0], FRAMES.drama);
    case 'changes':
      scene.camera.shake(12);
      context.sound('encounter', { pitch: 0.7 });
      return yield* proclaim(scene, lines[0], FRAMES.drama);
    case 'stepsIn':
      scene.marks = [];
      return yield* proclaim(scene, lines[0], FRAMES.drama);
    case 'ticks':
      context.sound(event.damage > event.healed ? 'strike' : 'mend', { pitch: 0.75 });
      showHealthChange(scene, event.who, event.damage, event.healed);
  }
  yield* pause(scene, FRAMES.line);
}
