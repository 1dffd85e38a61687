import fc from 'fast-check';
import { play, type TestGame } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { questLog, type Quests } from '../screens/_shared/quests.ts';
import { fieldProject, MEMBERS, tilesOf, walk } from './field-project.ts';

const COUNTERS = { a: { type: 'int', min: 0, max: 999 }, b: { type: 'int', min: 0, max: 999 } };
const count = (flag: string) => ({ set: flag, add: 1 });
const SQUARE = ['.......', '.......', '...S...', '.......', '.......'];
const WAYS = ['up', 'down', 'left', 'right'];
const EVERYONE = Object.fromEntries(MEMBERS.map((key) => [`inParty.${key}`, true]));

const root = fieldProject(
  {
    aside: {
      $flags: { a: COUNTERS.a },
      rows: ['.......', '..SN...', '.......'],
      events: {
        N: {
          sprite: 'npc',
          do: [
            { move: 'N', by: [2, 0] },
            { move: 'hero', by: [1, 0] },
          ],
        },
      },
    },
    clock: {
      rows: ['S........................'],
      events: {
        tick: { on: 'timer', seconds: 2, do: [count('a')] },
        late: { on: 'timer', seconds: 1, once: true, if: 'b', do: [{ say: 'Late!' }] },
      },
    },
    beat: {
      rows: ['A.....', '.####.', '......', '######', 'S.....'],
      objects: [
        {
          name: 'line',
          x: 10,
          y: 12,
          polyline: [
            { x: 0, y: 0 },
            { x: 165, y: 3 },
            { x: 160, y: 70 },
          ],
        },
      ],
      events: { guard: { sprite: 'npc', patrol: { route: 'line', pause: 0.5, speed: 6 } } },
    },
    alley: {
      rows: ['S.A.B..'],
      events: { guard: { on: 'touch', sprite: 'npc', patrol: { route: ['A', 'B'] }, do: [count('a')] } },
    },
    charge: {
      rows: ['A.S.B'],
      events: {
        guard: {
          on: 'touch',
          sprite: 'npc',
          patrol: { route: ['A', 'B'] },
          do: [count('a'), { call: 'battle', label: 'met' }],
        },
      },
    },
    chat: {
      rows: ['S.A.B..'],
      events: {
        guard: { sprite: 'npc', patrol: { route: ['A', 'B'], pause: 60 }, do: [{ say: 'Evening.' }] },
      },
    },
    square: { rows: SQUARE },
    speech: { rows: SQUARE, events: { hello: { on: 'entry', do: [{ say: 'Here I am.', who: 'cy' }] } } },
    orders: {
      $yarn: 'orders.yarn',
      rows: ['S123456.........'],
      events: Object.fromEntries(
        [1, 2, 3, 4, 5, 6].map((n) => [`at${n}`, { on: 'touch', at: `${n}`, once: true, do: `Step${n}` }]),
      ),
    },
  },
  {
    'stages/field/orders.yarn': [
      '<<quest hat>>\n<<join bo>>',
      '<<give hat>>\n<<equip hat bo>>\n<<quest hat worn>>',
      '<<quest hat look>>\n<<experience 20 bo>>',
      '<<leave bo>>\n<<leave ann>>',
      '<<if $quests.hat == "worn">>\n<<quest hat done>>\n<<endif>>',
      '<<inflict sting>>',
    ]
      .map((body, i) => `title: Step${i + 1}\n---\n${body}\n===\n`)
      .join(''),
    'stages/_data/items.json': { hat: { name: 'Hat', description: 'A hat.', gear: { slot: 'head' } } },
    'stages/_data/slots.json': { head: { name: 'Head' } },
    'stages/_data/rules.json': { stepsPerTurn: 2 },
    'stages/_data/statuses.json': { sting: { name: 'Stung', damage: 4, lasts: true, turns: 4 } },
    'stages/_data/quests.json': {
      $flags: { b: COUNTERS.b },
      hat: { name: 'The Hat', steps: { look: { text: 'Find it.' }, worn: { text: 'It fits.' } } },
      sums: {
        name: 'Sums',
        steps: { one: { text: 'One.', if: '$b >= 100' }, done: { text: 'Two.', if: '$b >= 200' } },
      },
    },
  },
);

const enter = (stage: string, flags = {}) => play({ root, screen: 'field', stage, flags });
const heroAt = ({ flags }: TestGame) => `${flags.heroColumn},${flags.heroRow}`;

async function openBag(game: TestGame): Promise<void> {
  await game.press('cancel');
  await game.until(() => game.screen === 'field');
}

describe('timers', () => {
  test('one repeats on time, and is not put back by a load or the bag', async () => {
    const game = await enter('clock');
    await game.step(90);
    await game.saveAndLoad();
    await game.step(20);
    await openBag(game);
    await game.step(7);
    expect(game.flags.a).toBe(0);
    await game.step(4);
    expect(game.flags.a).toBe(1);
  });

  test('one counts only while its condition holds, and none counts during a script', async () => {
    const game = await enter('clock');
    await game.step(30);
    game.flags.b = 1;
    await game.step(59);
    expect(game.texts().join()).toContain('Bag');
    await game.step(600);
    expect([game.texts(), game.flags.a]).toEqual([['Late!'], 0]);
  });

  test('one that shows nothing neither hides the buttons nor stops a walk to a tapped tile', async () => {
    const game = await enter('clock');
    await game.step(60);
    game.point(16 * 32, 180, true);
    await game.step(1);
    game.point(0, 0, false);
    for (let frame = 0; frame < 170; frame++) {
      await game.step();
      expect(game.texts().join()).toContain('Bag');
    }
    expect([heroAt(game), game.flags.a]).toEqual(['16,0', 1]);
  });
});

describe('patrols', () => {
  async function trackOf(game: TestGame, frames: number, between = async (_frame: number) => {}) {
    const track: string[] = [];
    for (let frame = 1; frame <= frames; frame++) {
      await game.step();
      await between(frame);
      const { patrolColumn, patrolRow } = game.flags as Record<string, number[]>;
      track.push(`${patrolColumn[0]},${patrolRow[0]}`);
    }
    return track;
  }

  test('one walks a hand-drawn line there and back, and pauses at its points', async () => {
    const track = await trackOf(await enter('beat'), 280);
    expect(track.filter((tile, i) => tile !== track[i - 1]).join(' ')).toBe(
      '0,0 1,0 2,0 3,0 4,0 5,0 5,1 5,2 5,1 5,0 4,0 3,0 2,0 1,0 0,0',
    );
    expect(track.filter((tile) => tile === '5,2')).toHaveLength(10 + 30);
  });

  test('one is where it would have been, frame for frame, with a load at every checkpoint', async () => {
    const game = await enter('beat');
    const loaded = await trackOf(
      game,
      240,
      async (frame) => void (frame % 15 === 0 && (await game.saveAndLoad())),
    );
    expect(loaded).toEqual(await trackOf(await enter('beat'), 240));
  });

  test('one that walks into the hero starts its event, and after the battle lets the hero be', async () => {
    const game = await enter('charge');
    await game.until(() => game.screen === 'battle', 60);
    await game.step(5);
    expect([game.flags.a, tilesOf(game, 'npc')]).toEqual([1, ['1,0']]);
    await game.saveAndLoad();
    await game.step(150);
    expect(game.flags.a).toBe(1);
  });

  test.each(['alley', 'chat'])('none blocks a passage for good: %s', async (stage) => {
    const byKeys = await enter(stage);
    byKeys.hold('right');
    await byKeys.until(() => heroAt(byKeys) === '6,0', 400);
    expect(byKeys.flags.a).toBe(stage === 'alley' ? 1 : 0);
  });

  test('a tap beyond one who stands in the way gets past', async () => {
    const game = await enter('chat');
    game.point(320 + 3 * 32, 180, true);
    await game.step(200);
    expect(heroAt(game)).toBe('6,0');
  });
});

describe('who stands where', () => {
  test('a load does not put someone who has stepped aside on the hero', async () => {
    const game = await enter('aside');
    await walk(game, 'right', 'confirm');
    await game.step(200);
    await game.saveAndLoad();
    expect(tilesOf(game, 'ann')).toEqual(['3,1']);
    expect(tilesOf(game, 'npc')).not.toEqual(['3,1']);
  });

  test('after any play, a load finds a party of eight as it stood, and nobody else on the hero', async () => {
    const plays = fc.array(fc.constantFrom(...WAYS, 'right', 'confirm'), { maxLength: 16 });
    await fc.assert(
      fc.asyncProperty(plays, async (presses) => {
        const game = await enter('aside', EVERYONE);
        await walk(game, 'right', 'confirm');
        await game.step(40);
        await walk(game, ...presses);
        await game.step(60);
        const line = () => MEMBERS.flatMap((key) => tilesOf(game, key));
        const before = line();
        await game.saveAndLoad();
        expect(line()).toEqual(before);
        expect(tilesOf(game, 'npc')).not.toEqual([before[0]]);
      }),
      { seed: 15, numRuns: 25 },
    );
  });

  test('eight walk in single file', async () => {
    const game = await enter('square', EVERYONE);
    await walk(game, 'left', 'left', 'up', 'up', 'right', 'right', 'right');
    expect(MEMBERS.flatMap((key) => tilesOf(game, key)).join(' ')).toBe('4,0 3,0 2,0 1,0 1,1 1,2 2,2 3,2');
  });

  test('a follower who speaks steps out from under the leader, and back in line afterwards', async () => {
    const game = await enter('speech', EVERYONE);
    await game.step(40);
    expect([tilesOf(game, 'ann'), tilesOf(game, 'cy')]).toEqual([['3,2'], ['2,2']]);
    await walk(game, 'confirm', 'down', 'down');
    expect(['ann', 'bo', 'cy'].flatMap((key) => tilesOf(game, key))).toEqual(['3,4', '3,3', '3,2']);
  });

  test('when the leader leaves, the next leads', async () => {
    const game = await enter('square', { 'inParty.bo': true });
    await walk(game, 'left');
    (game.flags.inParty as Record<string, boolean>).ann = false;
    await game.step();
    expect([tilesOf(game, 'ann'), tilesOf(game, 'bo')]).toEqual([[], ['2,2']]);
  });
});

describe('commands and quests', () => {
  async function next(game: TestGame): Promise<void> {
    await walk(game, 'right');
    await game.step(4);
  }

  async function noticesIn(game: TestGame, frames: number): Promise<string[]> {
    const seen = new Set<string>();
    for (let frame = 0; frame < frames; frame += 30) {
      for (const text of game.texts()) seen.add(text);
      await game.step(30);
    }
    return [...seen];
  }

  test('Yarn moves a quest on but never back, and changes the party', async () => {
    const game = await enter('orders');
    await next(game);
    expect(game.texts()).toEqual(expect.arrayContaining(['New quest: The Hat', 'Find it.']));
    await next(game);
    expect(game.flags).toMatchObject({
      quests: { hat: 'worn' },
      worn: { 'bo.head': 'hat' },
      items: { hat: 0 },
    });
    await next(game);
    expect(game.flags).toMatchObject({ quests: { hat: 'worn' }, experience: { ann: 0, bo: 20 } });
    expect(await noticesIn(game, 400)).toContain('bo is now level 2!');
    await next(game);
    expect(game.flags).toMatchObject({ inParty: { ann: true, bo: false }, items: { hat: 1 } });
    await next(game);
    await openBag(game);
    expect(await noticesIn(game, 400)).toContain('Quest finished: The Hat');
  });

  test('conditions bring a quest to its last step that holds, and the log knows before the field does', async () => {
    const game = await enter('square');
    const log = () =>
      questLog({ flags: game.flags, tables: game.driver.visit!.data!.tables } as unknown as Quests);
    expect(log()).toEqual([]);
    game.flags.b = 200;
    expect(log()).toEqual([{ key: 'sums', name: 'Sums', text: 'Two.', earlier: ['One.'], isDone: true }]);
    await walk(game, 'left');
    game.flags.b = 100;
    await walk(game, 'left');
    expect(game.flags.quests).toMatchObject({ sums: 'done' });
  });

  test('news that has been read is not shown again after a load', async () => {
    const game = await enter('orders');
    await next(game);
    await game.step(200);
    await game.saveAndLoad();
    expect(await noticesIn(game, 60)).not.toContain('New quest: The Hat');
  });

  test('a lasting status has a turn every few steps, never takes the last health, and wears off', async () => {
    const game = await enter('orders');
    for (let i = 0; i < 6; i++) await next(game);
    const lost: number[] = [];
    for (let i = 0; i < 8; i++) {
      expect(game.flags.statuses).not.toMatchObject({ 'ann.sting': 0 });
      await next(game);
      lost.push((game.flags.healthLost as Record<string, number>).ann);
    }
    expect(lost).toEqual([0, 4, 4, 8, 8, 9, 9, 9]);
    expect(await noticesIn(game, 1200)).toContain('ann: Stung has worn off.');
  });
});
