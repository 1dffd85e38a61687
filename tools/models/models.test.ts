import { existsSync, readFileSync, truncateSync } from 'node:fs';
import Module from 'node:module';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { play } from 'gameflag/testing';
import { describe, expect, test, vi } from 'vitest';
import { type BakedFrame, baked, extentOf, hueOf } from '../../tests/baked-sheet.ts';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';

/** Red and green above, blue and yellow below. */
function quarters(): Buffer {
  const context = createCanvas(2, 2).getContext('2d');
  for (const [i, color] of ['#f00', '#0f0', '#00f', '#ff0'].entries()) {
    context.fillStyle = color;
    context.fillRect(i % 2, i >> 1, 1, 1);
  }
  return context.canvas.encodeSync('png');
}

const QUARTERS = ['r', 'g', 'b', 'rg'];
const quartersOf = ({ at }: BakedFrame) => [at(16, 16), at(48, 16), at(16, 48), at(48, 48)].map(hueOf);

const SQUARE = 'v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n';

function sign(texture = 'paint.png'): Files {
  return {
    'art/sign.obj': `mtllib looks.mtl\n${SQUARE}usemtl paint\nf 1/1 2/2 3/3 4/4\n`,
    'art/looks.mtl': `newmtl paint\nKd 1 0 1\nmap_Kd ${texture}\n`,
    'art/paint.png': quarters(),
  };
}

/** The same sign. DirectX has z going away from the viewer, and v downward. */
const SIGN_X = `xof 0303txt 0032
Mesh {
  4; -1;0;0;, 1;0;0;, 1;2;0;, -1;2;0;;
  1; 4;3,2,1,0;;
  MeshTextureCoords { 4; 0;1;, 1;1;, 1;0;, 0;0;; }
  MeshMaterialList { 1; 1; 0;; Material { 1;1;1;1;; 0; 0;0;0;; 0;0;0;; TextureFilename { "paint.png"; } } }
}
`;

/** A flat arrow that points at the viewer. */
const ARROW = 'v -1 0 -1\nv 1 0 -1\nv 0 0 3\nf 1 3 2\n';

/** A square whose top edge hangs from a bone. The bone has the name of the mesh's node, as Blender allows. */
function banner(interpolation = 'LINEAR'): { gltf: Record<string, unknown>; bin: Buffer } {
  const arrays: Buffer[] = [];
  const accessors: object[] = [];
  function add(type: string, size: number, values: Float32Array | Uint16Array): number {
    const componentType = values instanceof Float32Array ? 5126 : 5123;
    accessors.push({ bufferView: arrays.length, type, componentType, count: values.length / size });
    return arrays.push(Buffer.from(values.buffer)) - 1;
  }
  const floats = (type: string, size: number, ...values: number[]) =>
    add(type, size, Float32Array.from(values));
  const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const slide = (name: string, ...places: number[]) => ({
    name,
    channels: [{ sampler: 0, target: { node: 2, path: 'translation' } }],
    samplers: [
      {
        interpolation,
        input: floats('SCALAR', 1, ...places.map((_, i) => i / (places.length - 1))),
        output: floats(
          'VEC3',
          3,
          ...places.flatMap((x) =>
            interpolation === 'CUBICSPLINE' ? [0, 0, 0, x, 0, 0, 0, 0, 0] : [x, 0, 0],
          ),
        ),
      },
    ],
  });
  const attributes = {
    POSITION: floats('VEC3', 3, -1, 0, 0, 1, 0, 0, 1, 2, 0, -1, 2, 0),
    TEXCOORD_0: floats('VEC2', 2, 0, 1, 1, 1, 1, 0, 0, 0),
    JOINTS_0: add('VEC4', 4, Uint16Array.from([0, 0, 1, 1].flatMap((joint) => [joint, 0, 0, 0]))),
    WEIGHTS_0: floats('VEC4', 4, ...[1, 1, 1, 1].flatMap((weight) => [weight, 0, 0, 0])),
  };
  const gltf = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [1, 0] }],
    nodes: [{ name: 'top', mesh: 0, skin: 0 }, { name: 'foot', children: [2] }, { name: 'top' }],
    meshes: [
      {
        primitives: [
          { attributes, indices: add('SCALAR', 1, Uint16Array.of(0, 1, 2, 0, 2, 3)), material: 0 },
        ],
      },
    ],
    skins: [{ joints: [1, 2], inverseBindMatrices: floats('MAT4', 16, ...identity, ...identity) }],
    animations: [slide('sway', 0, 2, 0), slide('倒れる "A"', 0, -2)],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'my%20paint.png' }],
    accessors,
    bufferViews: arrays.map(({ length }, i) => ({
      buffer: 0,
      byteOffset: Buffer.concat(arrays.slice(0, i)).length,
      byteLength: length,
    })),
    buffers: [{ uri: 'Data/My%20Banner.bin', byteLength: Buffer.concat(arrays).length }],
  };
  return { gltf, bin: Buffer.concat(arrays) };
}

function bannerFiles(interpolation?: string, changes: object = {}): Files {
  const { gltf, bin } = banner(interpolation);
  return {
    'banner.gltf': JSON.stringify({ ...gltf, ...changes }, null, 1),
    'Data/My Banner.bin': bin,
    'my paint.png': quarters(),
  };
}

const bakeFlat = (files: Files, ...options: string[]) =>
  baked(tempProject(files).root, Object.keys(files)[0], '--pitch', '0', ...options);

describe('a sheet', () => {
  test.each([
    ['OBJ', sign()],
    ['DirectX', { 'SIGN.X': SIGN_X, 'paint.png': quarters() }],
    ['glTF', bannerFiles('LINEAR', { animations: undefined })],
  ])('from %s has its texture the right way round, also with a BOM and CRLF', async (_, files) => {
    const { tags, warnings } = await bakeFlat(files);
    expect([quartersOf(tags.still[0]), warnings]).toEqual([QUARTERS, '']);
    const resaved = Object.entries(files).map(([name, text]) => [
      name,
      typeof text === 'string' ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text,
    ]);
    expect((await bakeFlat(Object.fromEntries(resaved))).tags.still[0].drawn).toEqual(tags.still[0].drawn);
  });

  test("follows glTF's texture transform", async () => {
    const extensions = { KHR_texture_transform: { rotation: Math.PI / 2, offset: [0, 1] } };
    const files = bannerFiles('LINEAR', {
      animations: undefined,
      extensionsUsed: Object.keys(extensions),
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0, extensions } } }],
    });
    expect(quartersOf((await bakeFlat(files)).tags.still[0])).toEqual(['b', 'r', 'rg', 'g']);
  });

  test.each(['LINEAR', 'CUBICSPLINE'])(
    'has a tag for each %s animation, whose bones bend the skin',
    async (interpolation) => {
      const { tags, pivot } = await bakeFlat(bannerFiles(interpolation), '--fps', '4', '--size', '63x32');
      // At 10 pixels to a unit, how far the top edge has slid.
      const slid = (frames: BakedFrame[]) =>
        frames.map(({ drawn }) => Math.round(((drawn[0].x - pivot.x) / 10 + 1) * 2) / 2 + 0);
      expect(Object.keys(tags)).toEqual(['sway', '倒れる "A"']);
      // The loop does not repeat its first pose, and the fall reaches its last.
      expect(slid(tags.sway)).toEqual([0, 1, 2, 1]);
      expect(slid(tags['倒れる "A"'])).toEqual([0, -0.5, -1, -1.5, -2]);
      expect(tags.sway.map(({ milliseconds }) => milliseconds)).toEqual([250, 250, 250, 250]);
      expect(tags.sway.map(({ at }) => at(pivot.x, pivot.y - 1)[3])).toEqual([255, 255, 255, 255]);
    },
  );

  test('has directions that go clockwise from the viewer, which --turn and --up set right', async () => {
    const { root } = tempProject({
      'arrow.obj': ARROW,
      'z-up.obj': 'v -1 -1 0\nv -1 1 0\nv 3 0 0\nf 1 3 2\n',
    });
    async function pointing(...args: [string, ...string[]]): Promise<string[]> {
      const { tags, pivot } = await baked(root, ...args, '--directions', '4', '--pitch', '90');
      return Object.entries(tags).map(([name, [frame]]) => {
        const { left, right, top, bottom } = extentOf(frame);
        const reach = {
          left: pivot.x - left,
          right: right - pivot.x,
          up: pivot.y - top,
          down: bottom - pivot.y,
        };
        return `${name} ${Object.entries(reach).find(([, pixels]) => pixels > 25)![0]}`;
      });
    }
    const clockwise = ['still-0 down', 'still-1 left', 'still-2 up', 'still-3 right'];
    expect(await pointing('arrow.obj')).toEqual(clockwise);
    expect(await pointing('z-up.obj', '--up', 'z', '--turn', '90')).toEqual(clockwise);
  });

  test('is lit from the left, and shows what is behind glass', async () => {
    const wedge = 'v -1 0 0\nv 0 0 1\nv 1 0 0\nv 0 2 1\nf 1 2 4\nf 2 3 4\n';
    const [{ at }] = (await bakeFlat({ 'wedge.obj': wedge })).tags.still;
    expect(at(24, 50)[0]).toBeGreaterThan(at(40, 50)[0] + 30);

    const panes = {
      'panes.obj': `mtllib a.mtl\n${SQUARE}v -1 0 -1\nv 1 0 -1\nv -1 2 -1\nusemtl glass\nf 1 2 3 4\nusemtl wall\nf 5 6 7\n`,
      'a.mtl': 'newmtl glass\nKd 0 0 1\nd 0.5\nnewmtl wall\nKd 1 0 0\n',
    };
    const [frame] = (await bakeFlat(panes)).tags.still;
    const seen = [frame.at(16, 48), frame.at(48, 16)].map((color) => [hueOf(color), color[3]]);
    expect(seen).toEqual([
      ['rb', 255],
      ['b', 128],
    ]);
  });

  test('never cuts a model off, at any size, angle or place', { tags: 'slow' }, async () => {
    const whole = (min: number, max: number) => fc.integer({ min, max });
    const views = fc.tuple(whole(8, 40), whole(8, 40), whole(1, 5), whole(-90, 90), whole(-20, 20));
    await fc.assert(
      fc.asyncProperty(views, async ([width, height, directions, pitch, x]) => {
        const { root } = tempProject({
          'a.obj': `v ${x} 0 0\nv ${x + 3} 0 0\nv ${x} 3 0\nv ${x} 0 3\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n`,
        });
        const { tags } = await baked(
          root,
          'a.obj',
          `--size=${width}x${height}`,
          `--directions=${directions}`,
          `--pitch=${pitch}`,
        );
        const margins = Object.values(tags)
          .map(([frame]) => extentOf(frame))
          .flatMap(({ left, right, top, bottom }) => [left, top, width - 1 - right, height - 1 - bottom]);
        expect(Math.min(...margins)).toBeGreaterThanOrEqual(1);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('passes check, and a screen draws it', { tags: 'slow' }, async () => {
    const { root } = tempProject({
      ...bannerFiles(),
      'screens/title.ts': `import { defineScreen } from 'gameflag';
export default defineScreen({
  assets: { banner: 'model.json' },
  main: () => ({ draw: (g) => g.sprite('banner:sway-1', 50, 50) }),
});`,
    });
    await baked(root, 'banner.gltf', '--directions', '3', '--preview', 'model.png');
    expect((await loadImage(`${root}/model.png`)).height).toBe(6 * (64 + 16));
    expect((await gameflagIn(root, 'check')).out).toContain('no faults');
    expect((await play({ root })).sprites('banner:sway-1')).toHaveLength(1);
  });
});

describe('a texture', () => {
  test.each([
    ['C:\\Users\\Ana\\My Art\\PAINT.PNG', 'art/paint.png'],
    ['..\\Maps\\Paint.png', 'maps/paint.png'],
    ['D:\\work\\maps\\絵.png', 'art/Maps/絵.png'],
    ['paint.png', 'art/Textures/paint.png'],
    ['paint.dds', 'art/paint.png'],
  ])('named %s is found at %s', async (written, actual) => {
    const { tags } = await bakeFlat({ ...sign(written), 'art/paint.png': undefined, [actual]: quarters() });
    expect(quartersOf(tags.still[0])).toEqual(QUARTERS);
  });

  test.each<[Files, string]>([
    [{ 'art/paint.png': undefined }, 'no texture "paint.png", so a plain colour is drawn'],
    [{ 'art/paint.png': quarters().subarray(0, 50) }, 'the texture "paint.png" is not a whole PNG'],
    [{ 'art/paint.png': '' }, 'the texture "paint.png" is not a whole PNG'],
    [sign('skin.dds'), 'no texture "skin.png", so a plain colour is drawn; save "skin.dds" as that PNG'],
  ])('that cannot be had gives a warning, and the colour of its material (%#)', async (changes, message) => {
    const { tags, warnings } = await bakeFlat({ ...sign(), ...changes });
    expect(warnings).toContain(`art/sign.obj: warning: ${message}`);
    expect(hueOf(tags.still[0].at(16, 16))).toBe('rb');
  });

  test('is never overwritten', async () => {
    const { root } = tempProject(sign());
    const { err } = await gameflagIn(
      root,
      'import',
      'art/sign.obj',
      '--out',
      'a.json',
      '--preview',
      'art/paint.png',
    );
    expect(err).toContain('that would overwrite');
    expect(readFileSync(`${root}/art/paint.png`)).toEqual(quarters());
  });
});

test.each<[Files, string]>([
  [{ ...sign(), 'art/looks.mtl': undefined }, 'no file "looks.mtl"'],
  [bannerFiles('STEP'), 'its stepped keys are blended'],
])('what is left out gets a warning (%#)', async (files, message) => {
  expect((await bakeFlat(files)).warnings).toContain(message);
});

test.each<[string, Files, string]>([
  ['a.x', {}, 'no file a.x'],
  ['a.x', { 'a.x': '' }, 'a.x: this file is empty'],
  ['a.x', { 'a.x': SIGN_X.slice(0, 90) }, 'a.x: this is cut off, damaged or not a .x model'],
  ['a.glb', { 'a.glb': 'glTF' }, 'a.glb: this is cut off'],
  ['a.gltf', { 'a.gltf': '{ "asset": {' }, 'a.gltf: this is cut off'],
  ['a.gltf', { 'a.gltf': '{ "asset": { "version": "1.0" } }' }, 'not glTF 2, going by "asset.version"'],
  ['a.obj', { 'a.obj': SQUARE }, 'a.obj: it has no faces to draw'],
  ['a.obj', { 'a.obj': Buffer.from(`\uFEFF${ARROW}`, 'utf16le') }, 'save it as UTF-8'],
  ['a.fbx', { 'a.fbx': 'Kaydara' }, 'or a model (.x, .gltf, .glb, .obj)'],
  ['a.tmx --size 32', { 'a.tmx': '' }, '--size is for a model'],
  ['a.obj --pitch 0', { 'a.obj': ARROW }, 'nothing of it shows'],
  ['banner.gltf', { 'Data/My Banner.bin': undefined }, 'no file "Data/My%20Banner.bin"'],
  ['banner.gltf', { 'Data/My Banner.bin': 'short' }, 'cut off'],
  ['banner.gltf --animations swy', {}, 'did you mean "sway"?'],
  ['banner.gltf --size 1024', {}, '25 frames are too many: a sheet holds 16 of 1024 × 1024'],
  ['banner.gltf --size 99999', {}, '--size takes a whole number from 8 to 1024'],
  ['banner.gltf --size 64x', {}, 'not "64x"'],
  ['banner.gltf --directions 0', {}, '--directions takes a whole number from 1 to 360'],
  ['banner.gltf --up x', {}, '--up takes "y" or "z"'],
  ['banner.gltf --preview out.sheet.png', {}, 'that would overwrite out.sheet.png'],
])('import %s is refused (%#)', async (line, files, message) => {
  const { root } = tempProject({ ...bannerFiles(), ...files });
  const result = await gameflagIn(root, 'import', ...line.split(' '), '--out', 'out.json');
  expect(result).toMatchObject({ code: 1, err: expect.stringContaining(message) });
  expect(existsSync(`${root}/out.json`)).toBe(false);
});

test('a huge file is refused unread', async () => {
  const { root } = tempProject({ 'a.obj': '' });
  truncateSync(`${root}/a.obj`, 65 * 2 ** 20);
  expect((await gameflagIn(root, 'import', 'a.obj', '--out', 'a.json')).err).toContain('limit of 64 MB');
});

test('without assimpjs, it says what to install', async () => {
  const { root } = tempProject({ 'a.obj': ARROW });
  const { require } = Module.prototype;
  vi.spyOn(Module.prototype, 'require').mockImplementation(function (this: Module, name: string) {
    return require.call(this, name === 'assimpjs' ? './absent' : name);
  });
  const { err } = await gameflagIn(root, 'import', 'a.obj', '--out', 'a.json');
  expect(err).toContain('run "npm install --save-dev assimpjs"');
});
