// Every kind of edit that an author makes between releases.

import {
  type Event,
  type Flag,
  type Game,
  keysOf,
  type Meaning,
  type Named,
  type Screen,
  type Stage,
} from './model.ts';

export interface Edit {
  /** The entries that it needs in `game.ts`, which the author may forget. */
  renames?: Game['renames'];
  redirects?: Game['redirects'];
  /** What it does to the meaning of an older save. Most edits do nothing. */
  change?(meaning: Meaning): void;
}

export class Author {
  readonly below: (count: number) => number;
  /** The next release is made with Gameflag 0.1.0, where a `once` event is renamed only by its key. */
  hasFirstEngine = false;
  #ids = 0;

  constructor(below: (count: number) => number) {
    this.below = below;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  named(prefix: string): Named {
    return { id: ++this.#ids, name: `${prefix}${this.#ids}` };
  }

  event(): Event {
    return {
      ...this.named('event'),
      isEntry: this.below(3) > 0,
      isOnce: this.below(2) > 0,
      label: this.named('label'),
    };
  }

  stage(name?: string): Stage {
    return { ...this.named('stage'), ...(name && { name }), events: [this.event(), this.event()] };
  }

  flag(game: Game, kind: Flag['kind'] = this.pick(['int', 'choice', 'table', 'best'])): Flag {
    return {
      ...this.named('flag'),
      kind,
      keep: this.below(3) === 0,
      start: this.below(4),
      max: 1e6,
      members: [0, 1, 2].map(() => this.named('member')),
      screen: kind === 'best' ? this.pick(game.screens).id : undefined,
    };
  }

  /** Both screens start with the same names for their stages. */
  firstGame(): Game {
    const screens = [0, 1].map(() => ({
      ...this.named('screen'),
      stages: ['cave', 'sea', 'town'].map((name) => this.stage(name)),
    }));
    const game: Game = { flags: [], screens, renames: {}, redirects: {}, migrations: [] };
    game.flags = (['int', 'int', 'choice', 'table', 'best', 'best'] as const).map((kind) =>
      this.flag(game, kind),
    );
    return game;
  }

  /** Returns the old name. Half of the time, the search and replace reaches old migrations too. */
  rename(game: Game, thing: Named): string {
    const old = thing.name;
    thing.name = this.named('renamed').name;
    const mentions = game.migrations.flatMap(({ flag, key }) => [flag, key ?? []].flat());
    if (this.below(2)) for (const each of mentions) if (each.id === thing.id) each.name = thing.name;
    return old;
  }

  anyStage(game: Game): { screen: Screen; stage: Stage; place: string } {
    const screen = this.pick(game.screens);
    const stage = this.pick(screen.stages);
    return { screen, stage, place: `${screen.name}/${stage.name}` };
  }
}

function remove<Item>(items: Item[], item: Item): void {
  items.splice(items.indexOf(item), 1);
}

/** A migration must go on working, so what one uses is never removed. */
function isMigrated(game: Game, { id }: Named): boolean {
  return game.migrations.some(({ flag, key }) => flag.id === id || key?.id === id);
}

/** Each changes the game, or returns nothing if this game gives it nothing to change. */
export const EDITS: Record<string, (game: Game, author: Author) => Edit | undefined> = {
  'add a flag'(game, author) {
    game.flags.splice(author.below(game.flags.length), 0, author.flag(game));
    return {};
  },
  'drop a flag'(game, author) {
    const flag = author.pick(game.flags);
    if (game.flags.length < 4 || isMigrated(game, flag)) return undefined;
    remove(game.flags, flag);
    return { renames: { [flag.name]: null } };
  },
  'rename a flag'(game, author) {
    const flag = author.pick(game.flags);
    return { renames: { [author.rename(game, flag)]: flag.name } };
  },
  'change a range'(game, author) {
    author.pick(game.flags).max = author.pick([40, 5000, 1e6]);
    return {};
  },
  'reorder flags, keys and stages'(game, author) {
    game.flags.reverse();
    const flag = author.pick(game.flags);
    if (flag.kind === 'table') flag.members.reverse();
    author.pick(game.screens).stages.reverse();
    return {};
  },
  'add an option or a key'(game, author) {
    author.pick(game.flags).members.splice(1, 0, author.named('member'));
    return {};
  },
  'rename an option or a key'(game, author) {
    const flag = author.pick(game.flags.filter(({ kind }) => kind === 'choice' || kind === 'table'));
    const member = flag && author.pick(flag.members);
    return member && { renames: { [`${flag.name}.${author.rename(game, member)}`]: member.name } };
  },
  'merge an option into another'(game, author) {
    const flag = author.pick(
      game.flags.filter(({ kind, members }) => kind === 'choice' && members.length > 2),
    );
    if (!flag) return undefined;
    const [gone, kept] = [flag.members.pop()!, author.pick(flag.members)];
    return {
      renames: { [`${flag.name}.${gone.name}`]: kept.name },
      change: ({ values }) => values.get(`${flag.id}`) === gone.id && values.set(`${flag.id}`, kept.id),
    };
  },
  'drop a key'(game, author) {
    const flag = author.pick(
      game.flags.filter(({ kind, members }) => kind === 'table' && members.length > 1),
    );
    if (!flag || isMigrated(game, flag.members[0])) return undefined;
    return { renames: { [`${flag.name}.${flag.members.shift()!.name}`]: null } };
  },
  'add a migration'(game, author) {
    const flag = author.pick(game.flags.filter(({ kind }) => kind !== 'choice'));
    if (!flag) return undefined;
    const key: Named | undefined = author.pick(keysOf(game, flag));
    game.migrations.push({ keep: flag.keep, flag: { ...flag }, key: key && { ...key } });
    const cell = key ? `${flag.id}.${key.id}` : `${flag.id}`;
    return {
      change({ values }) {
        const value = values.get(cell) ?? (flag.keep ? undefined : flag.start);
        if (value !== undefined) values.set(cell, value * 2 + 1);
      },
    };
  },
  'add a stage'(game, author) {
    author.pick(game.screens).stages.unshift(author.stage());
    return {};
  },
  'rename a stage'(game, author) {
    const { screen, stage, place } = author.anyStage(game);
    author.rename(game, stage);
    return { redirects: { [place]: `${screen.name}/${stage.name}` } };
  },
  'merge a stage into another'(game, author) {
    const { screen, stage, place } = author.anyStage(game);
    const kept = author.pick(screen.stages.filter((each) => each !== stage && each.released));
    if (!kept || isMigrated(game, stage)) return undefined;
    remove(screen.stages, stage);
    const chests = stage.events.filter(({ isOnce }) => isOnce);
    return {
      redirects: { [place]: `${screen.name}/${kept.name}` },
      renames: Object.fromEntries(chests.map(({ name }) => [`once.${place}/${name}`, null])),
      change({ stack }) {
        for (const [at, level] of stack.entries())
          if (level.stage === stage.id) stack[at] = { stage: kept.id };
      },
    };
  },
  'insert a stage by renumbering'(game, author) {
    const screen = author.pick(game.screens);
    const [second, third] = screen.stages.filter(({ name, released }) => name === released);
    if (!third) return undefined;
    screen.stages.push(author.stage(second.name));
    const place = ({ name }: Named): string => `${screen.name}/${name}`;
    const [from, middle] = [place(second), place(third)];
    [second.name, third.name] = [third.name, author.named('stage').name];
    // Not left to be forgotten: without them, nothing in the files shows that a stage has moved.
    Object.assign(game.redirects, { [from]: middle, [middle]: place(third) });
    return {};
  },
  'rename a screen'(game, author) {
    const screen = author.pick(game.screens);
    return { redirects: { [author.rename(game, screen)]: screen.name } };
  },
  'add an event'(game, author) {
    author.anyStage(game).stage.events.push(author.event());
    return {};
  },
  'rename an event'(game, author) {
    const { stage, place } = author.anyStage(game);
    const event = author.pick(stage.events);
    const old = author.rename(game, event);
    const byKey = event.isOnce && (author.below(2) || author.hasFirstEngine);
    return {
      renames: byKey
        ? { [`once.${place}/${old}`]: `${place}/${event.name}` }
        : { [`${place}/event:${old}`]: event.name },
    };
  },
  'swap events'(game, author) {
    author.anyStage(game).stage.events.reverse();
    return {};
  },
  'rename a label'(game, author) {
    const { stage, place } = author.anyStage(game);
    const { label } = author.pick(stage.events);
    return { renames: { [`${place}/label:${author.rename(game, label)}`]: label.name } };
  },
};
