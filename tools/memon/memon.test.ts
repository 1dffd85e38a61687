import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempoMap } from '../../runtime/kits/charts/tempo.ts';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';
import { readMemon } from './read-memon.ts';

const read = (value: object) => readMemon('a.memon', Buffer.from(JSON.stringify(value, undefined, 1)));
const one = (notes: object[], timing = {}) => ({ version: '1.0.0', timing, data: { EXT: { notes } } });
const old = (version: string | undefined, note: object) => {
  const chart = { level: 1, resolution: 2, notes: [{ n: 4, t: 3, l: 0, p: 0, ...note }] };
  return {
    version,
    metadata: { BPM: 120, offset: -0.25 },
    data: version ? { BSC: chart } : [{ ...chart, dif_name: 'BSC' }],
  };
};

test.each([undefined, '0.1.0', '0.2.0', '0.3.0'])('version %s negates its offset', (version) => {
  expect(read(old(version, { l: 2, p: 9 })).charts.BSC.notes).toEqual([{ ms: 1000, panel: 4, holdMs: 500 }]);
});

test('1.0.0 takes tempo changes in any order, the last on a beat winning, under a hold', () => {
  const bpms = [
    { beat: [2, 0, 1], bpm: 999 },
    { beat: 240, bpm: '90' },
    { beat: 480, bpm: 180 },
  ];
  const { notes } = read(one([{ n: 1, t: 240, l: [1, 3, 3], p: 0 }], { offset: '0.4', bpms })).charts.EXT;
  expect(notes).toEqual([{ ms: 1067, panel: 1, holdMs: 1000 }]);
});

test('charts come as BSC, ADV, EXT, then by name', () => {
  const data = Object.fromEntries(['zany', 'EXT', 'Bonus', 'BSC'].map((name) => [name, { notes: [] }]));
  expect(Object.keys(read({ version: '1.0.0', data }).charts)).toEqual(['BSC', 'EXT', 'Bonus', 'zany']);
});

test.each([
  [{ version: '2.0.0' }, 'a.memon:2:13: unknown memon version "2.0.0"'],
  [
    one([
      { n: 1, t: 80 },
      { n: 1, t: [0, 1, 3] },
    ]),
    'a.memon:11:5: overlapping notes: panel 1 already has a note at 167 ms',
  ],
  [
    one([
      { n: 1, t: 240 },
      { n: 1, t: 80, l: [0, 2, 3], p: 0 },
    ]),
    'a.memon:7:5: overlapping notes: panel 1 already is held from 167 to 500 ms',
  ],
  [one([{ n: 16, t: 0 }]), 'expected at most 15, found 16'],
  [one([{ n: 1, t: 0, l: 5 }]), 'needs both "l" and "p"'],
  [one([{ n: 1, t: 0 }], { bpms: [{ beat: 0, bpm: '0' }] }), 'expected more than 0'],
  [old('0.1.0', { l: 1, p: 3 }), 'tail starts off the pad'],
])('a fault has its place: %#', (file, message) => {
  expect(() => read(file)).toThrow(message);
});

test('time only moves forward, and by each tempo in turn', () => {
  const bpms = fc.array(fc.integer({ min: 30, max: 300 }), { minLength: 1, maxLength: 20 });
  const property = fc.property(bpms, (each) => {
    const msOf = tempoMap(each.map((bpm, beat) => ({ beat, bpm })).toReversed(), 5);
    expect(msOf(each.length)).toBeCloseTo(each.reduce((ms, bpm) => ms + 60_000 / bpm, 5));
  });
  fc.assert(property, { seed: 6 });
});

test('a stage gets the same notes from beats, from a memon file, and from its import', async () => {
  const notes = [
    { beat: 1, panel: [3, 0] },
    { beat: '1+1/3', panel: 5, hold: 2 },
  ];
  const tempo = [
    { beat: 0, bpm: 60 },
    { beat: 2, bpm: 120 },
  ];
  const bpms = tempo.map(({ beat, bpm }) => ({ beat: beat * 240, bpm }));
  const memon = one(
    [
      { n: 3, t: 240 },
      { n: 0, t: 240 },
      { n: 5, t: 320, l: 480, p: 0 },
    ],
    { bpms },
  );
  const { root, write } = tempProject({
    'screens/title.ts': `import { chartedSong, chartsOf, defineScreen } from 'gameflag';
      export default defineScreen({ stage: chartedSong({}), main: ({ stage, gameflag }) =>
        gameflag.set(chartsOf(stage).EXT.notes.flatMap((note) => [note.ms, note.panel, note.holdMs ?? 0]), 2) });`,
    'stages/title/beats.json': JSON.stringify({ tempo, charts: { EXT: { notes } } }),
    'stages/title/songs/歌 1.memon': `\ufeff${JSON.stringify(memon, undefined, 2).replaceAll('\n', '\r\n')}`,
    'stages/title/linked.json': '{ "memon": "songs/歌 1.memon" }',
    'stages/title/imported.json': '{ "memon": "songs/out.json" }',
  });
  await gameflagIn(root, 'import', 'stages/title/songs/歌 1.memon', '--out', 'stages/title/songs/out.json');
  expect(
    JSON.parse(readFileSync(path.join(root, 'stages/title/songs/out.json'), 'utf8')).charts.EXT.notes,
  ).toHaveLength(3);
  for (const stage of ['beats', 'linked', 'imported']) {
    const { gameflag } = JSON.parse((await gameflagIn(root, 'run', '--stage', stage)).out);
    expect(gameflag.slice(2, 11)).toEqual([1000, 0, 0, 1000, 3, 0, 1333, 5, 1334]);
  }

  write({
    'stages/title/beats.json': JSON.stringify({
      tempo,
      charts: { EXT: { notes: [...notes, { beat: 3, panel: 5 }] } },
    }),
  });
  expect((await gameflagIn(root, 'check')).out).toMatch(
    /beats\.json:1:\d+: overlapping notes: panel 5 already is held/,
  );
});
