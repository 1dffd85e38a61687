// The menus by which the player says what a member does: a command, then a skill or item, then a target.

import { createButtons, type Graphics, type ListRow, type Steps } from 'gameflag';
import { isHostile } from '../_shared/rpg/deeds.ts';
import { mostHealth } from '../_shared/rpg/stats.ts';
import { attackChoice, type Choice, itemChoices, reachesAll, skillChoices } from './core/choices.ts';
import type { Order } from './core/events.ts';
import { type Ally, type Combatant, threatIn } from './core/fight.ts';
import { holds } from './core/holds.ts';
import { createMenu, type Menu, type MenuKind } from './menus.ts';
import { type Line, lineOf, nameOf, statName } from './narration.ts';
import { areaOf, type Scene } from './scene.ts';

export interface Orders {
  ask(ally: Ally): Steps<Order>;
  /** The menus on show, first to last. */
  shown(): readonly Menu[];
  draw(g: Graphics): void;
}

/** A row of a menu. `hint` goes in the banner, and `fighter` can be clicked in its place. */
type Entry<Value> = ListRow & { value: Value; hint?: Line; fighter?: Combatant };
type Command = 'guard' | 'flee' | 'attack' | 'skills' | 'items';

/** The stage's hint, or a monster's warning, stays up while the player decides what to do about it. */
function adviceFor({ context, fight }: Scene, ally: Ally): Line | undefined {
  const hint = context.stage.hints.find((each) => holds(fight, ally, each.if));
  if (hint) return lineOf(context, hint.text, ally);
  const threat = threatIn(fight);
  return threat && lineOf(context, threat.windingUp!.skill.warning!, threat);
}

function entryFor({ context }: Scene, choice: Choice): Entry<Choice> {
  const { flags, tables, localize } = context;
  const { means, refusal } = choice;
  const { name, description } = means.skill ?? tables.items[means.item!];
  const stat = statName(context, 'cost');
  const hint = refusal ? tables.words[refusal.reason] : description;
  return {
    label: name,
    get detail(): string | undefined {
      if (!means.skill) return `×${flags.items[means.item!]}`;
      return stat && localize(tables.words.points, { amount: means.skill.cost, stat });
    },
    hint: hint === undefined ? undefined : (): string => localize(hint, refusal?.values),
    disabled: refusal !== undefined,
    value: choice,
  };
}

function commandsFor(
  { context }: Scene,
  ally: Ally,
  counts: Record<'skills' | 'items', number>,
): Entry<Command>[] {
  const { words } = context.tables;
  const stat = statName(context, 'cost');
  const command = (value: Command, refusal?: keyof typeof words | false): Entry<Command> => ({
    label: words[value],
    value,
    disabled: Boolean(refusal),
    hint: refusal ? lineOf(context, words[refusal], ally) : undefined,
  });
  return [
    command('attack'),
    command('skills', counts.skills === 0 && 'noSkills'),
    command('items', counts.items === 0 && 'noItems'),
    {
      ...command('guard'),
      hint: lineOf(context, stat ? words.guardHint : words.plainGuardHint, ally, { stat: stat ?? '' }),
    },
    command('flee', !context.stage.canFlee && 'noFleeing'),
  ];
}

export function createOrders(scene: Scene): Orders {
  const { context, fight } = scene;
  const { viewport, tables } = context;
  let open: Menu[] = [];
  let advice: Line | undefined;

  function* pick<Value>(menu: Menu, entries: Entry<Value>[], prompt: Line): Steps<Value | undefined> {
    const figures = createButtons(
      context,
      () => entries.flatMap(({ fighter }, id) => (fighter ? { id, area: areaOf(scene, fighter) } : [])),
      tables.look.box,
    );
    for (;;) {
      const { hint, fighter } = entries[menu.current() ?? -1] ?? {};
      scene.banner = hint ?? prompt;
      scene.advice = open.length === 1 ? advice : undefined;
      scene.pointedAt = fighter;
      yield;
      // The menu comes first, since it may stand over a fighter.
      const chosen = menu.update() ?? figures.update();
      if (figures.pointed !== undefined) menu.moveTo(figures.pointed);
      if (chosen === undefined) continue;
      scene.pointedAt = scene.banner = scene.advice = undefined;
      return chosen === 'cancel' ? undefined : entries[chosen].value;
    }
  }

  /** A second menu, which ends in Back. */
  function* pickNext<Value>(kind: MenuKind, entries: Entry<Value>[], prompt: Line): Steps<Value | undefined> {
    open[1] = createMenu(scene, kind, entries);
    const value = yield* pick(open[1], entries, prompt);
    open.pop();
    return value;
  }

  function* aim({ means, targets }: Choice): Steps<Order | undefined> {
    if (reachesAll(means.deed) || (targets.length === 1 && isHostile(means.deed)))
      return { ...means, targets };
    const entries = targets.map((fighter) => ({
      get label(): string {
        return nameOf(context, fighter);
      },
      detail: `${fighter.vitals.health}/${mostHealth(context, fighter.vitals)}`,
      fighter,
      value: fighter,
    }));
    const target = yield* pickNext('targets', entries, lineOf(context, tables.words.chooseTarget));
    return target && { ...means, targets: [target] };
  }

  function* ask(ally: Ally): Steps<Order> {
    const lists = {
      skills: skillChoices(fight, ally).map((choice) => entryFor(scene, choice)),
      items: itemChoices(fight, ally).map((choice) => entryFor(scene, choice)),
    };
    const entries = commandsFor(scene, ally, { skills: lists.skills.length, items: lists.items.length });
    const commands = createMenu(scene, 'commands', entries);
    const prompt = lineOf(context, tables.words.prompt, ally);
    advice = adviceFor(scene, ally);
    scene.acting = ally;
    open = [commands];
    let order: Order | undefined;
    while (!order) {
      const command = yield* pick(commands, entries, prompt);
      if (command === 'guard' || command === 'flee') order = command;
      else if (command) {
        const choice =
          command === 'attack' ? attackChoice(fight, ally) : yield* pickNext('means', lists[command], prompt);
        order = choice && (yield* aim(choice));
      }
    }
    open = [];
    return order;
  }

  // For fingers, the second menu takes the place of the first.
  const shown = (): Menu[] => open.slice(viewport.isTouch ? -1 : 0);
  return { ask, shown, draw: (g): void => shown().forEach((menu) => menu.draw(g)) };
}
