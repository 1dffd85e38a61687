import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { steer } from '../../shooter-bot.ts';
import { copyOf, openEditor } from './open-editor.ts';

/** The timeline's pixels for a second, at its first zoom. */
const SECOND = 21;

test('a new stage of three waves is built by mouse and keys, and can be won', async () => {
  const root = copyOf('');
  const editor = await openEditor(root, 'screen=anchor');
  const { page, button, type, drag, fileValue } = editor;
  const file = 'stages/anchor/07-three.json';
  await button('New stage of anchor').click();
  await page.keyboard.type('07-three\n');
  await editor.game().toMatchObject({ stage: '07-three', state: 'playing' });
  await type('title', 'Three Waves');

  async function addWave(kind: string, seconds: number) {
    await editor.field('Playhead').focus();
    await page.keyboard.press('Home');
    for (let each = 0; each < seconds; each++) await page.keyboard.press('ArrowUp');
    await button('Add a spawn').click();
    await button(kind).click();
    await button(`${kind} at ${seconds}.0 s`).waitFor();
  }
  await addWave('crab', 1);
  await type('timeline 2 count', '3');
  await type('timeline 2 dy', '40');
  await addWave('jelly', 6);
  await addWave('fish', 4);
  await drag(button('fish at 4.0 s'), 5 * SECOND, 0);
  await button('fish at 9.0 s').click();
  const handle = button(/^Place of fish/);
  await page.locator('.paths .selected').waitFor({ state: 'attached' });
  await drag(handle, 0, 50 * (await editor.scale()));
  await page.keyboard.press('Shift+ArrowDown');
  await fileValue(file).toMatchObject({
    title: 'Three Waves',
    timeline: [
      { wait: 60 },
      { spawn: 'crab', y: 180, count: 3, dy: 40 },
      { wait: 300 },
      { spawn: 'jelly', y: 180 },
      { wait: 180 },
      { spawn: 'fish', y: 240 },
    ],
  });
  await editor.expectAccessible();

  const game = await play({ root, screen: 'anchor', stage: '07-three' });
  await game.until(() => (game.hold(...steer(game)), game.flags.won), 4000);
  expect(game.flags.score).toBeGreaterThan(5000);
});

test('the playhead goes to a boss that has not been played up to, and a pattern previews on its own', async () => {
  const editor = await openEditor(copyOf(''), 'screen=anchor&stage=05-kraken');
  const { page, button, field } = editor;
  await button(/^kraken at/).click();
  await button(/^Place of kraken/).waitFor();
  await page.getByRole('tab', { name: 'Flags' }).click();
  // Its two claws are the only others: the earlier waves went with the wait for a calm sea.
  await page.getByText(/^enemies3 \/ 256/).waitFor();
  expect(await page.locator('[name=life]').inputValue()).toBe('5');

  const frame = async () => Number((await field('Frame').innerText()).slice('frame '.length));
  const before = await frame();
  await button('Play').click();
  await expect.poll(frame).toBeGreaterThan(before + 30);
  await button('Pause').click();

  await field('Pattern on show').selectOption('patterns spiral');
  await button('Pause the preview').click();
  const pictureAt = async (time: string) => {
    await field('Playhead').fill(time);
    await page.getByText(`${(Number(time) / 60).toFixed(1)} s`, { exact: true }).waitFor();
    return (await page.locator('.frame').screenshot()).toString('base64');
  };
  const early = await pictureAt('30');
  await expect.poll(() => pictureAt('180')).not.toBe(early);
  await editor.expectAccessible();
});
