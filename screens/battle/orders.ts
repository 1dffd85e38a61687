// The menus by which the player says what a hero does: a command, then a skill or item, then a target.

import { contains, type Graphics, type ListRow, type Steps, type Text } from 'gameflag';
import { itemsHeld, wouldHelp } from '../_shared/party.ts';
import type { Deed, Skill } from '../_shared/story-tables.ts';
import { type Ally, type Battle, type Fighter, isStanding, type Line } from './battle.ts';
import { areaOf } from './draw-arena.ts';
import { createMenu, type Menu, type MenuKind } from './menus.ts';
import { candidatesFor, isHostile, PLAIN_ATTACK, reachesAll } from './rules.ts';
import { words } from './words.ts';

interface Means {
  deed: Deed;
  skill?: Skill;
  item?: string;
}

export type Order = 'guard' | 'flee' | (Means & { targets: Fighter[] });

export interface Orders {
  ask(ally: Ally): Steps<Order>;
  draw(g: Graphics): void;
}

/** A row of a menu. `hint` goes in the banner, and `fighter` can be clicked in its place. */
type Entry<Value> = ListRow & { value: Value; hint?: Text; fighter?: Fighter };

const COMMANDS = ['attack', 'skills', 'items', 'guard', 'flee'] as const;

export function createOrders(battle: Battle): Orders {
  const { context } = battle;
  const { flags, tables, input, stage, viewport } = context;
  let open: Menu[] = [];

  function* pick<Value>(menu: Menu, entries: Entry<Value>[], prompt: Line): Steps<Value | undefined> {
    const { pointer } = input;
    for (;;) {
      const { hint, fighter: pointedAt } = entries[menu.current() ?? -1] ?? {};
      battle.banner = hint === undefined ? prompt : { text: hint };
      battle.pointedAt = pointedAt;
      yield;
      const clicked = entries.findIndex(
        ({ fighter }) => pointer.pressed && fighter && contains(areaOf(fighter), pointer),
      );
      const chosen = clicked >= 0 ? clicked : menu.update();
      if (chosen === undefined) continue;
      battle.pointedAt = undefined;
      return chosen === 'cancel' ? undefined : entries[chosen].value;
    }
  }

  /** A second menu, which ends in Back. */
  function* pickNext<Value>(kind: MenuKind, entries: Entry<Value>[], prompt: Line): Steps<Value | undefined> {
    open[1] = createMenu(context, kind, entries);
    const value = yield* pick(open[1], entries, prompt);
    open.pop();
    return value;
  }

  function targetsFor(ally: Ally, deed: Deed): Fighter[] {
    return candidatesFor(battle, ally, deed).filter(
      ({ vitals }) => isHostile(deed) || wouldHelp(deed, vitals),
    );
  }

  function* aim(ally: Ally, means: Means): Steps<Order | undefined> {
    const targets = targetsFor(ally, means.deed);
    if (reachesAll(means.deed) || (targets.length === 1 && isHostile(means.deed)))
      return { ...means, targets };
    const entries = targets.map((fighter) => ({
      label: fighter.name,
      detail: `${fighter.vitals.health}/${fighter.vitals.stats.health}`,
      fighter,
      value: fighter,
    }));
    const target = yield* pickNext('targets', entries, { text: words.chooseTarget });
    return target && { ...means, targets: [target] };
  }

  function skillEntries(ally: Ally): Entry<Means>[] {
    return ally.vitals.skills.map((skill) => ({
      label: skill.name,
      detail: `${skill.cost} SP`,
      hint: skill.description,
      disabled: skill.cost > ally.vitals.points || targetsFor(ally, skill).length === 0,
      value: { deed: skill, skill },
    }));
  }

  function itemEntries(ally: Ally): Entry<Means>[] {
    return itemsHeld(context).flatMap((item) => {
      const { name, description, use: deed } = tables.items[item];
      if (!deed) return [];
      const disabled = targetsFor(ally, deed).length === 0;
      return {
        label: name,
        detail: `×${flags.items[item]}`,
        hint: description,
        disabled,
        value: { deed, item },
      };
    });
  }

  /** A warning stays up while the player decides what to do about it. */
  function promptFor({ name }: Ally): Line {
    const threat = battle.foes.find((foe) => isStanding(foe) && foe.windingUp);
    return { text: threat?.windingUp?.warning ?? words.prompt, values: { name: threat?.name ?? name } };
  }

  function* ask(ally: Ally): Steps<Order> {
    const choices = { skills: skillEntries(ally), items: itemEntries(ally) };
    const entries = COMMANDS.filter((command) => command !== 'flee' || stage.canFlee).map((command) => ({
      label: words[command],
      hint: command === 'guard' ? words.guardHint : undefined,
      disabled: (command === 'skills' || command === 'items') && choices[command].length === 0,
      value: command,
    }));
    const commands = createMenu(context, 'commands', entries);
    const prompt = promptFor(ally);
    open = [commands];
    let order: Order | undefined;
    while (!order) {
      const command = yield* pick(commands, entries, prompt);
      if (command === 'guard' || command === 'flee') order = command;
      else if (command) {
        const means =
          command === 'attack' ? { deed: PLAIN_ATTACK } : yield* pickNext('means', choices[command], prompt);
        order = means && (yield* aim(ally, means));
      }
    }
    open = [];
    return order;
  }

  // For fingers, the second menu takes the place of the first.
  return { ask, draw: (g): void => open.slice(viewport.isTouch ? -1 : 0).forEach((menu) => menu.draw(g)) };
}
