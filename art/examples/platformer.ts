// Redraws the platformer's pictures, sounds and tileset: npx tsx art/examples/platformer.ts [folder]
// `tiles.tsj` is written as well as its picture, so tile properties edited in Tiled are lost.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas } from '@napi-rs/canvas';

const ROOT = process.argv[2] ?? path.join(import.meta.dirname, '../../examples/platformer');
const TILE = 16;
const RATE = 22050;

// prettier-ignore
const PALETTE: Record<string, string> = {
  k: '#2b2140', w: '#fff6e8', s: '#b9c0d8', p: '#ff9fb2', r: '#e0485a', y: '#ffd54a', o: '#e8932e',
  g: '#7ccf55', G: '#3f9a52', e: '#8d5a44', E: '#74463c', t: '#d9a066',
};

/** The palette letter at a pixel of a tile, if any. */
type Picture = (x: number, y: number) => string | undefined;

/** Stands rows of letters on the middle of a tile's floor. */
function sketch(text: string): Picture {
  const rows = text.trim().split(/\s+/);
  return (x, y) => rows[y - TILE + rows.length]?.[x - (TILE - rows[0].length) / 2];
}

function save(file: string, content: string | Buffer): void {
  mkdirSync(path.dirname(path.join(ROOT, file)), { recursive: true });
  writeFileSync(path.join(ROOT, file), content);
}

function sheet(pictures: Picture[]): Buffer {
  const canvas = createCanvas(pictures.length * TILE, TILE);
  const pen = canvas.getContext('2d');
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const color = PALETTE[pictures[Math.floor(x / TILE)](x % TILE, y) ?? ''];
      if (!color) continue;
      pen.fillStyle = color;
      pen.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toBuffer('image/png');
}

const rabbit = (feet: string): Picture =>
  sketch(`
    ...kk..kk... ..kwpkkwpk.. ..kwpkkwpk.. ..kwpkkwpk.. ..kwwwwwwwk. .kwwwwwwwwwk .kwwwkwwwkwk
    .kwwwkwwwkwk .kwwpwwpwwwk ..kwwwwwwwk. .krrrrrrrrk. kwkrwwwwwk.. kwkswwwwwk.. .kksswwwwk.. ${feet}`);
const hero = ['..kwwkkwwk.. ..kkk..kkk..', '.kwwkkkkwwk. .kkk....kkk.', '...kkwwkk... ....kkkk....'].map(
  rabbit,
);
const beetle = ['.k..k..k..k...', '..k..k..k..k..'].map((legs) =>
  sketch(`
    ...kkkkkk..... ..krprrrrk.... .krprrkrrrk..k krrrrrrrrkkkk. krkrrrrkrkkwkk krrrrkrrrkkkkk
    .kkkkkkkkkkkk. ${legs}`),
);
const coin = [5, 4, 1.6, 4].map((half): Picture => (x, y) => {
  const out = Math.hypot((x - 7.5) / half, (y - 7.5) / 5.5);
  if (out > 1) return undefined;
  return out > 0.72 ? 'o' : x === 7 && y < 9 ? 'w' : 'y';
});
const goal = [0, 2, 4].map((phase): Picture => (x, y) => {
  if (x === 3 || x === 4) return y < 2 ? 'y' : x === 3 ? 'w' : 's';
  const middle = 5.5 + Math.sin(x / 2 - phase) * 0.8;
  return x > 4 && Math.abs(y - middle) < (16 - x) / 2.8 ? 'r' : undefined;
});
const earth: Picture = (x, y) => (((x >> 1) * 5 + (y >> 1) ** 2 * 3) % 11 === 0 ? 'E' : 'e');
const grass: Picture = (x, y) => (y < 3 ? 'g' : y < 4 + ((x >> 1) % 2) * 2 ? 'G' : earth(x, y));
const plank: Picture = (x, y) => (y > 4 ? undefined : y === 4 || x === 15 ? 'E' : y === 3 ? 'e' : 't');
const spikes: Picture = (x, y) => {
  const inside = (y - 6) / 2.3 - Math.abs((x % 8) - 3.5);
  return inside < 0 ? undefined : inside < 0.9 ? 'k' : x % 8 < 4 ? 'w' : 's';
};
const flowers = sketch('..w......... .wyw.....p.. ..w.....pyp. ..G..g...p.. g.G..g.g.G.. .gG.g..g.Gg.');

for (const [name, pictures] of Object.entries({ hero, beetle, coin, goal })) {
  save(`screens/level/art/${name}.png`, sheet(pictures));
}
save('icon.png', sheet([hero[0]]));
const tiles = [grass, earth, plank, spikes, flowers, hero[0], beetle[0], coin[0], goal[0]];
save('stages/level/maps/tiles.png', sheet(tiles));

/** In greys, for each map to tint. */
function hills(): Buffer {
  const canvas = createCanvas(256, 160);
  const pen = canvas.getContext('2d');
  for (const [range, color] of ['#ffffff', '#d4dcdc'].entries()) {
    pen.fillStyle = color;
    for (let x = 0; x < canvas.width; x++) {
      const turn = (x / canvas.width) * 2 * Math.PI + range * 2;
      pen.fillRect(x, Math.round(32 + range * 40 + 18 * Math.sin(turn * 2) + 9 * Math.sin(turn * 3)), 1, 160);
    }
  }
  return canvas.toBuffer('image/png');
}
save('stages/level/maps/hills.png', hills());

const tileset = {
  type: 'tileset',
  version: '1.8',
  name: 'tiles',
  tilewidth: TILE,
  tileheight: TILE,
  tilecount: tiles.length,
  columns: tiles.length,
  image: 'tiles.png',
  imagewidth: tiles.length * TILE,
  imageheight: TILE,
  tiles: [
    ...['solid', 'solid', 'oneWay', 'hurts'].map((name, id) => ({
      id,
      properties: [{ name, type: 'bool', value: true }],
    })),
    ...['start', 'beetle', 'coin', 'goal'].map((type, i) => ({ id: i + 5, type })),
  ],
};
// As JSON, because compilers and linters take a .tsx tileset for TypeScript.
save('stages/level/maps/tiles.tsj', `${JSON.stringify(tileset, undefined, 2)}\n`);

/** A soft square wave that fades away. `pitch` gives hertz from the share of the sound that has passed. */
function chirp(seconds: number, pitch: (share: number) => number): Buffer {
  const count = Math.round(seconds * RATE);
  const wav = Buffer.alloc(44 + count * 2);
  wav.write('RIFF    WAVEfmt ');
  wav.write('data', 36);
  const header = {
    4: wav.length - 8,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: RATE * 2,
    32: 0x100002,
    40: count * 2,
  };
  for (const [at, value] of Object.entries(header)) wav.writeUInt32LE(value, Number(at));
  for (let i = 0, phase = 0; i < count; i++) {
    phase += (2 * Math.PI * pitch(i / count)) / RATE;
    wav.writeInt16LE(Math.round(Math.tanh(3 * Math.sin(phase)) * (1 - i / count) * 5000), 44 + i * 2);
  }
  return wav;
}
save(
  'screens/level/sound/hop.wav',
  chirp(0.14, (share) => 280 + 420 * share),
);
save(
  'screens/level/sound/ding.wav',
  chirp(0.22, (share) => (share < 0.25 ? 988 : 1319)),
);
save(
  'screens/level/sound/ouch.wav',
  chirp(0.4, (share) => 380 - 300 * share),
);
save(
  'screens/level/sound/fanfare.wav',
  chirp(0.7, (share) => [523, 659, 784][Math.floor(share * 7)] ?? 1047),
);
