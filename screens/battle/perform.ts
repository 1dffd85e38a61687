// One skill, item or plain blow, from the lunge to the last monster fading.

import { ease, type Steps, type Text, tween, wait } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { relieve, reliefFrom } from '../_shared/party.ts';
import type { Deed } from '../_shared/story-tables.ts';
import { type Battle, type Fighter, isStanding } from './battle.ts';
import { isHostile, PLAIN_ATTACK, rollBlow } from './rules.ts';
import { words } from './words.ts';

const LUNGE = { far: 120, near: 24 };
const MOST_SHAKE = 9;

function label(battle: Battle, over: Fighter, text: Text, color: number): void {
  const since = battle.context.frame();
  const line = battle.marks.filter(
    (mark) => mark.over === over && mark.since === since && 'text' in mark,
  ).length;
  battle.marks.push({ over, since, text, color, line });
}

function hit(battle: Battle, user: Fighter, deed: Deed, target: Fighter): void {
  const { damage, isCritical } = rollBlow(battle, user, deed, target);
  target.vitals.health = Math.max(0, target.vitals.health - damage);
  target.hurtAt = battle.context.frame();
  battle.camera.shake(Math.min(MOST_SHAKE, 1 + damage / 4));
  label(battle, target, String(damage), target.side === 'party' ? palette.peach : palette.white);
  if (isCritical) label(battle, target, words.critical, palette.gold);
}

function stun(battle: Battle, target: Fighter): void {
  if (!isStanding(target) || target.isGuarding || (target.side === 'monsters' && target.row.steadfast))
    return;
  target.isStunned = true;
  if (target.side === 'monsters') target.windingUp = undefined;
  label(battle, target, words.stunned, palette.lemon);
}

function affect(battle: Battle, user: Fighter, deed: Deed, target: Fighter): void {
  const { frame, random } = battle.context;
  const sprite = deed === PLAIN_ATTACK ? 'strikeMark' : deed.effect;
  if (sprite) battle.marks.push({ over: target, since: frame(), sprite });
  if (deed.power + Number(deed.damage ?? 0) > 0) hit(battle, user, deed, target);
  if (random() < (deed.inflicts?.stun ?? 0)) stun(battle, target);
  const { health, points } = reliefFrom(deed, target.vitals);
  relieve(deed, target.vitals);
  if (health > 0) label(battle, target, `+${health}`, palette.lime);
  if (points > 0) label(battle, target, `+${points} SP`, palette.sky);
  if (isStanding(target)) target.look.alpha = 1;
}

function* fell(battle: Battle, fallen: Fighter[]): Steps {
  battle.context.sound('faint');
  for (const fighter of fallen) fighter.isStunned = fighter.isGuarding = false;
  const fades = fallen
    .filter(({ side }) => side === 'monsters')
    .map(({ look }) => tween(look, { alpha: 0 }, 14));
  while (fades.filter((fade) => !fade.next().done).length > 0) yield;
}

export function* perform(battle: Battle, user: Fighter, deed: Deed, targets: Fighter[]): Steps {
  const { sound, random } = battle.context;
  yield* tween(user.look, { forward: -8 }, 8, ease.out);
  user.isStriking = true;
  yield* tween(user.look, { forward: deed.target === 'foe' ? LUNGE.far : LUNGE.near }, 7, ease.in);
  if (!isHostile(deed)) sound('mend');
  else sound(deed.power === 1 ? 'strike' : 'skill', { pitch: random.between(0.92, 1.08) });
  for (const target of targets) affect(battle, user, deed, target);
  yield* wait(8);
  user.isStriking = false;
  yield* tween(user.look, { forward: 0 }, 12, ease.out);
  const fallen = targets.filter((target) => !isStanding(target));
  if (fallen.length > 0) yield* fell(battle, fallen);
  yield* wait(10);
}
