// A whole battle by touch alone. The same screen in Node says where its words are.

import { expect, test } from 'vitest';
import { takeCheckpoint } from '../../../runtime/runner/snapshot.ts';
import { writeRecord } from '../../../saves/record.ts';
import { Phone } from '../../phones/phone.ts';
import { openSite, ourSite, runFrames, statusOf } from '../harness/index.ts';
import { load, stored } from '../saves-player.ts';
import { Fingers, middleOf, onPhone } from './finger.ts';

const ITEMS = { potion: 1, 'big-potion': 1, tonic: 1, 'smelling-salts': 1, bomb: 1 };

test.each(['upright', 'wide'] as const)(
  'fingers back out of five items, and win a battle: %s',
  async (shape) => {
    const twin = new Phone(shape, 'en');
    const game = await twin.open({
      screen: 'battle',
      stage: 'pier-crabs',
      flags: { items: ITEMS, 'experience.pip': 720 },
    });
    const { project } = game.driver;
    const save = writeRecord(project, takeCheckpoint(game.driver), {
      place: 'Pier',
      playTime: 0,
      savedAt: 0,
    });
    const page = await openSite((await ourSite()).folder, onPhone(shape));
    const fingers = await Fingers.on(page);
    const spoken = () => page.locator('.gameflag-spoken').textContent();
    const tapAt = async (area: Parameters<typeof middleOf>[0]) => {
      await fingers.tap(await fingers.onPage(middleOf(area)));
      await runFrames(page, 5, 10);
    };
    const tapWords = async (words: string) => {
      const area = twin.find(words);
      await Promise.all([twin.tap(area), tapAt(area)]);
    };

    await stored(page, { 'slot/1': save }, project.game.id);
    await load(page, '1');
    await runFrames(page, 40, 10);
    // Loading took a key, so the first touch only says that fingers are in use.
    await tapAt({ x: 180, y: 24, width: 0, height: 0 });
    expect([await statusOf(page), await spoken()]).toMatchObject([
      { state: 'playing' },
      expect.stringContaining('What will Pip do?'),
    ]);
    await game.until(() => game.texts().includes('Attack'));
    await game.step(30);

    await tapWords('Items');
    await tapWords('Potion');
    expect(await spoken()).toContain('Potion');
    await tapWords('Back');
    expect(await spoken()).not.toContain('Potion');
    // The first of the buttons is Attack, and then the first target.
    const first = twin.find('Attack');
    for (let taps = 0; taps < 120 && (await statusOf(page)).screen === 'battle'; taps++) {
      if ((await spoken())!.startsWith('Victory')) break;
      await tapAt(first);
    }
    expect(await spoken()).toMatch(/^Victory/);
    for (let taps = 0; taps < 10 && (await statusOf(page)).screen === 'battle'; taps++) await tapAt(first);
    expect(await statusOf(page)).toMatchObject({ screen: 'title' });
  },
);
