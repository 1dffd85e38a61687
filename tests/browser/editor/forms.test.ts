// Screens that have done nothing, or next to nothing, for the editor.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { copyOf, newProject, openEditor } from './open-editor.ts';

const DUSK = 'stages/meadow/dusk.json';

test('the blank template’s stars are dragged, nudged, added and removed, and the game follows', async () => {
  const root = await newProject('blank');
  const { page, button, drag, scale, type, read, fileText, game, expectAccessible } = await openEditor(root);
  const before = read(DUSK);
  const pixel = await scale();
  await drag(button('stars 4'), 10 * pixel, 60 * pixel);
  await fileText(DUSK).toContain('"x": 460, "y": 200');
  await button('stars 4').press('ArrowRight');
  await fileText(DUSK).toBe(before.replace('"x": 450, "y": 140', '"x": 461, "y": 200'));
  await expectAccessible();
  await button('stars 5').press('Delete');
  await button('Add to stars').click();
  await fileText(DUSK).toContain('    { "x": 461, "y": 200 },\n    { "x": 481, "y": 220 }\n  ]');
  await type('stars 5 y', '200');
  await type('speed', '9');
  await fileText(DUSK).toContain('"speed": 9,');

  await page.keyboard.press('ControlOrMeta+Enter');
  await page.keyboard.down('ArrowRight');
  await game().toMatchObject({ screen: 'title' });
  await page.keyboard.up('ArrowRight');
  while (await button('Undo').isEnabled()) await button('Undo').click();
  await fileText(DUSK).toBe(before);
});

// With each camera: where the pond's left edge shows, and the drags that move it right and make it taller.
test.each([
  ['', 100, [20, 0], [0, 30]],
  [', zoom: 0.5, rotation: 180', 390, [-10, 0], [0, -15]],
])('a rectangle is moved and resized, where the camera puts it%s', async (lens, leftEdge, move, resize) => {
  const root = await newProject('blank');
  writeFileSync(
    path.join(root, 'screens/meadow/index.ts'),
    `import { createCamera, defineScreen } from 'gameflag';
import * as z from 'zod';
const area = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).meta({ view: 'rectangle' });
export default defineScreen({
  stage: z.object({ pond: area }),
  main({ stage: { pond }, width, height }) {
    const camera = createCamera({ width, height, start: { x: 1320, y: 180 }${lens} });
    return { draw: (g) => (g.camera(camera), g.rect(pond.x, pond.y, pond.width, pond.height, '#00f')) };
  },
});`,
  );
  writeFileSync(path.join(root, DUSK), '{"pond":{"x":1100,"y":50,"width":80,"height":40}}');
  const { page, button, drag, scale, fileText } = await openEditor(root, 'screen=meadow');
  const pixel = await scale();
  const left = (await button('pond').boundingBox())!.x - (await page.locator('.frame').boundingBox())!.x;
  expect(left / pixel).toBeCloseTo(leftEdge, 0);
  await drag(button('pond'), move[0] * pixel, move[1] * pixel);
  await drag(button('Size of pond'), resize[0] * pixel, resize[1] * pixel);
  await fileText(DUSK).toBe('{"pond":{"x":1120,"y":50,"width":80,"height":70}}');
});

test('an edit from outside shows at once and is kept, and a file that does not parse opens as text', async () => {
  const root = await newProject('blank');
  const { page, button, field, type, read, fileText, game, expectAccessible } = await openEditor(root);
  const odd = `\uFEFF// Mine\r\n${read(DUSK).replaceAll('\n', '\r\n').replace('"x": 520', '"x": 5')}`;
  await type('speed', '4');
  await fileText(DUSK).toContain('"speed": 4');
  writeFileSync(path.join(root, DUSK), read(DUSK).replace('"x": 520', '"x": 5'));
  await expect.poll(() => field('stars 5 x').inputValue()).toBe('5');
  await button('Undo').click();
  await fileText(DUSK).toMatch(/"speed": 3[^]*"x": 5,/);

  writeFileSync(path.join(root, DUSK), odd.replace('"speed": 3,', '"speed": 3'));
  await page.getByText(/does not parse.*Line 4/).waitFor();
  await game().toMatchObject({ state: 'error' });
  await expectAccessible();
  await page.getByText('"speed"', { exact: true }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(', // was 2');
  await fileText(DUSK).toBe(odd.replace('"speed": 3,', '"speed": 3, // was 2'));
  await game().toMatchObject({ state: 'playing' });
  await page.getByRole('tab', { name: 'Picture' }).click();
  await button('stars 5').waitFor();
});

test('a Sokoban level is changed in its form, which shows the screen’s own fault at its row', async () => {
  const root = copyOf('examples/sokoban');
  const file = 'stages/puzzle/3-narrow-door.json';
  const { page, type, fileValue, expectAccessible } = await openEditor(
    root,
    'screen=puzzle&stage=3-narrow-door',
  );
  await type('rows 3', '#@$.    #');
  await expect
    .poll(() => page.locator('.field:has(> * > * > [aria-invalid=true])').innerText())
    .toContain('one keeper (@), not 2');
  await expectAccessible();
  await type('rows 5', '#   #####');
  await fileValue(file).toMatchObject({
    rows: ['#####', '#   #####', '#@$.    #', '#   #   #', '#   #####', '#####'],
  });

  const game = await play({ root, screen: 'puzzle', stage: '3-narrow-door' });
  await game.press('right');
  await game.step(30);
  expect(game.flags.best).toMatchObject({ '3-narrow-door': 1 });
});

test('a platformer’s goal is moved and a coin copied on its map, and the level is won', async () => {
  const root = copyOf('examples/platformer');
  const [file, mapFile] = ['stages/level/1-meadow.json', 'stages/level/maps/meadow.tmx'];
  const { page, button, field, drag, read, fileText, fileValue, expectAccessible } = await openEditor(
    root,
    'screen=level',
  );
  const map = read(mapFile);
  await button('coin 12').click();
  await button('Duplicate the object').click();
  await drag(button('coin 19'), -3 * 32, 32);
  await button('goal 15').focus();
  for (let tiles = 0; tiles < 49; tiles++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowDown');
  await field('next').selectOption('3-summit');
  await fileValue(file).toMatchObject({ next: '3-summit' });
  await fileText(mapFile).toBe(
    map
      .replace('nextobjectid="19"', 'nextobjectid="20"')
      .replace('x="864" y="144"', 'x="80" y="160"')
      .replace(
        ' </objectgroup>',
        '  <object id="19" gid="8" x="64" y="160" width="16" height="16"/>\n </objectgroup>',
      ),
  );
  await expectAccessible();

  const game = await play({ root, screen: 'level' });
  game.hold('right');
  await game.until(() => game.stage === '3-summit', 300);
  expect(game.flags.coins).toBe(1);
});
