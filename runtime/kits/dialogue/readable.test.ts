import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Onlooker, talk } from '../../../tests/dialogue-game.ts';
import { DESKTOP, PAUSE, tapAt, UPRIGHT_PHONE, WIDE_PHONE } from '../../../tests/pointer-play.ts';
import type { TestGame } from '../../../tools/testing/test-game.ts';
import { type Area, overlaps } from '../../math/numbers.ts';
import { PADDING } from '../menus/box.ts';

const SMALL = { width: 320, height: 180 };
const LETTER =
  'Dear Ansel, the bees are in the chimney again. Bring a ladder when you come, and the thick gloves. '.repeat(
    4,
  );

const holds = (outer: Area, inner: Area) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

function expectAllInSight(game: TestGame, ems?: number): Onlooker {
  const g = new Onlooker(game, ems);
  const picture = { x: 0, y: 0, width: g.width, height: g.height };
  expect(g.boxes.filter((box) => !holds(picture, box))).toEqual([]);
  expect(g.boxes.length === 2 && overlaps(g.boxes[0], g.boxes[1])).toBe(false);
  const seen = g.texts.map(({ clip, ...text }) =>
    clip ? { ...text, y: clip.y, height: clip.height } : text,
  );
  expect(seen.filter((text) => text.height > 0 && !g.boxes.some((box) => holds(box, text)))).toEqual([]);
  return g;
}

/** Presses on to the end of a line, or to a question's answers, and gives each page. */
async function readPages(game: TestGame, ems?: number): Promise<string[]> {
  const pages: string[] = [];
  await game.step();
  for (let line; (line = game.driver.visit!.shownLine);) {
    if (line.state !== 'typing') {
      pages.push(line.pageWords());
      expectAllInSight(game, ems);
    }
    if (line.state === 'choosing') break;
    await game.press('confirm');
  }
  return pages;
}

test('a long line turns pages, each ending with a sentence', async () => {
  const pages = await readPages(await talk((box) => box.say(LETTER), { game: SMALL }));
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.join('')).toBe(LETTER);
  expect(pages.filter((page) => !page.endsWith('. '))).toEqual([]);
});

test('on a small screen, the answers scroll to keep the cursor in sight', async () => {
  const places = ['Mill', 'Ford', 'Chapel', 'Home'];
  const game = await talk((box) => box.choose('Where to?', places), { game: SMALL });
  await readPages(game);
  for (const place of places) {
    expect(expectAllInSight(game).texts.map(({ text }) => text)).toContain(place);
    await game.press('down');
    await game.step();
  }
});

test.each([
  [LETTER, ['Pay him now', 'Wait until the morning']],
  ['Nun?', ['Ich würde die Hafenmeisterin lieber zuerst nach der Liegeplatzgenehmigung fragen.', 'Nein.']],
  ['Well?', ['WHO WOKE MOM? WAS WANDA HOME?', 'No.']],
])('answers fit their box and keep off the question: %#', async (question, answers) => {
  const game = await talk((box) => box.choose(question, answers));
  expect(await readPages(game, 0.65)).toEqual([question]);
  expect(new Onlooker(game, 0.65).texts.filter(({ clip }) => clip)).toEqual([]);
});

test('an answer taller than the screen scrolls inside its row, to its end', async () => {
  const game = await talk((box) => box.choose('Well?', [LETTER, 'No']), { game: SMALL });
  await readPages(game);
  const hidden = () => {
    const { y, height, clip } = expectAllInSight(game).texts[1];
    return y + height - (clip!.y + clip!.height);
  };
  expect(hidden()).toBeGreaterThan(0);
  for (let seconds = 0; seconds < 30 && hidden() > 0; seconds++) await game.step(60);
  expect(hidden()).toBe(0);
});

test.each([DESKTOP, WIDE_PHONE])(
  'a long answer leaves the other rows short, and each can be chosen: %o',
  async (device) => {
    const answers = ['Yes', LETTER.slice(0, 300), 'No'];
    for (const [row, answer] of answers.entries()) {
      const game = await talk((box) => box.choose('Well?', answers), { device });
      await game.step(3 * PAUSE);
      const { texts, boxes } = expectAllInSight(game);
      const { x, y, height } = texts.find(({ text }) => text === answer)!;
      expect(boxes[1].height).toBeLessThan(3 * texts[2].height + 2 * PADDING);
      await tapAt(game, x + 4, y + height - 1);
      expect(game.flags.result).toBe(row);
    }
  },
);

test('the keys bring each answer wholly into sight, whatever its height', async () => {
  const answers = ['Mill', LETTER.slice(0, 60), 'Ford', 'Chapel', LETTER.slice(0, 80), 'Home'];
  const game = await talk((box) => box.choose('Where to?', answers), { game: SMALL });
  await readPages(game);
  for (const answer of answers) {
    const shown = expectAllInSight(game).texts.find(({ text }) => text === answer)!;
    expect(holds(shown.clip!, shown)).toBe(true);
    await game.press('down');
    await game.step();
  }
});

test('answers in the corner are at the left of a question that runs from right to left', async () => {
  const game = await talk((box) => box.choose('هل تبحر معي؟', ['نعم', 'لا']), { device: DESKTOP });
  await readPages(game);
  const [question, answers] = expectAllInSight(game).boxes;
  expect(answers.x).toBe(question.x);
  expect(answers.width).toBeLessThan(question.width / 2);
});

test('turning the phone on a later page passes over no word', async () => {
  const upright = { width: 200, height: 340 };
  const game = await talk((box) => box.say(LETTER.repeat(2)), {
    game: { ...SMALL, upright },
    device: UPRIGHT_PHONE,
  });
  await game.step(400);
  const first = game.driver.visit!.shownLine!.pageWords();
  await game.press('confirm');
  game.setDevice(WIDE_PHONE);
  await game.step(PAUSE);
  expect(first + (await readPages(game)).join('')).toBe(LETTER.repeat(2));
});

test('in any script, font, style and screen, all is in sight, and no cluster is cut', async () => {
  const unit = fc.constantFrom(
    'tide ',
    'WWW',
    'Schifffahrts',
    '灯台',
    '。',
    '「',
    'مرساة ',
    'น้ำ',
    'क्षि',
    '👨‍👩‍👧',
    '🇯🇵',
    '\n',
    ' ',
  );
  const text = (maxLength: number) => fc.string({ unit, minLength: 1, maxLength, size: 'max' });
  const areas = [
    undefined,
    { x: 20, y: 10, width: 200, height: 60 },
    { x: 0, y: 0, width: 640, height: 360 },
  ];
  const options = fc.record({
    game: fc.constantFrom(SMALL, { width: 160, height: 144 }, { upright: { width: 360, height: 612 } }),
    device: fc.constantFrom(undefined, DESKTOP, WIDE_PHONE, UPRIGHT_PHONE),
    style: fc.record({
      area: fc.constantFrom(...areas),
      textSize: fc.constantFrom(undefined, 10, 20),
      answers: fc.constantFrom(undefined, 'center' as const, areas[1]),
    }),
  });
  const answers = fc.option(fc.array(text(12), { minLength: 1, maxLength: 8 }));
  await fc.assert(
    fc.asyncProperty(
      text(60),
      answers,
      options,
      fc.constantFrom(0.4, 0.7),
      async (line, offered, start, ems) => {
        const who = { name: 'Mira' };
        const game = await talk(
          (box) => (offered ? box.choose(line, offered, who) : box.say(line, who)),
          start,
        );
        const pages = await readPages(game, ems);
        expect(pages.join('')).toBe(line);
        const graphemes = (page: string) =>
          Array.from(new Intl.Segmenter().segment(page), ({ segment }) => segment);
        expect(pages.flatMap(graphemes)).toEqual(graphemes(line));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
