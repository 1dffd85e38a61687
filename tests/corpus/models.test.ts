// The models of Debian's assimp-testmodels package.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type BakedFrame, baked, extentOf, hueOf } from '../baked-sheet.ts';
import { gameflagIn } from '../run-cli.ts';
import { tempProject } from '../temp-project.ts';

const MODELS = '/usr/share/assimp/models';

const bake = (model: string, ...options: string[]) =>
  baked(tempProject().root, `${MODELS}/${model}`, ...options);
const outlineOf = ({ drawn }: BakedFrame) => drawn.map(({ x, y }) => `${x},${y}`).join();

/** The frames of each animation, at 4 a second. */
const EXPECTED: Record<string, Record<string, number>> = {
  'X/BCN_Epileptic.X': { Epileptisch: 13 },
  'X/Testwuson.X': { Wuson_Run: 4, Wuson_Walk: 14, Wuson_Bind: 1 },
  'X/anim_test.x': { cylinder_test: 5 },
  'X/fromtruespace_bin32.x': { still: 1 },
  'X/kwxport_test_cubewithvcolors.x': { still: 1 },
  'X/test.x': { still: 1 },
  'X/test_cube_binary.x': { still: 1 },
  'X/test_cube_compressed.x': { still: 1 },
  'X/test_cube_text.x': { still: 1 },
  'glTF2/simple_skin/simple_skin.gltf': { animation: 22 },
  'glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb': { still: 1 },
  'OBJ/spider.obj': { still: 1 },
};

test('every .x file is listed', () => {
  const files = readdirSync(`${MODELS}/X`).filter((name) => /\.x$/i.test(name));
  expect(Object.keys(EXPECTED)).toEqual(expect.arrayContaining(files.map((name) => `X/${name}`)));
});

test.each(Object.entries(EXPECTED))('%s is baked whole, and its animations move', async (model, counts) => {
  const { tags, warnings } = await bake(model, '--directions', '2', '--fps', '4', '--turn', '30');
  expect(warnings).toBe('');
  expect(Object.entries(tags).map(([name, frames]) => [name, frames.length])).toEqual(
    Object.entries(counts).flatMap(([name, count]) =>
      [0, 1].map((direction) => [`${name}-${direction}`, count]),
    ),
  );
  for (const frames of Object.values(tags)) {
    expect(new Set(frames.map(outlineOf)).size).toBeGreaterThan(frames.length / 3);
    for (const frame of frames) {
      expect(frame.drawn.length).toBeGreaterThan(150);
      expect(Object.values(extentOf(frame)).filter((edge) => edge < 1 || edge > 62)).toEqual([]);
    }
  }
});

test('the text, binary and compressed cubes give one picture', async () => {
  const pictures = [];
  for (const form of ['text', 'binary', 'compressed'])
    pictures.push((await bake(`X/test_cube_${form}.x`, '--turn', '30')).tags.still[0].drawn);
  expect(pictures.slice(1)).toEqual([pictures[0], pictures[0]]);
});

test.each(['glTF/BoxTextured.gltf', 'glTF-Binary/BoxTextured.glb', 'glTF-Embedded/BoxTextured.gltf'])(
  '%s has its sky above its hills',
  async (file) => {
    const [{ at }] = (await bake(`glTF2/BoxTextured-${file}`, '--pitch', '0')).tags.still;
    expect([at(32, 10), at(32, 54)].map(([, green, blue]) => blue > green)).toEqual([true, false]);
  },
);

test('test.x has its PNG, which it names by a Windows path', async () => {
  const [{ at }] = (await bake('X/test.x', '--turn', '45')).tags.still;
  expect([at(32, 6), at(16, 46), at(48, 46)].map(hueOf)).toEqual(['rb', 'gb', 'rg']);
});

test("the kwxport cube has the black arrow of its TGA, over its vertices' colours", async () => {
  const [{ at }] = (await bake('X/kwxport_test_cubewithvcolors.x', '--pitch', '0')).tags.still;
  expect(at(32, 32)).toEqual([0, 0, 0, 255]);
  expect(hueOf(at(5, 58))).toBe('r');
});

test.each([
  'X/anim_test.x',
  'X/test_cube_binary.x',
  'X/test_cube_compressed.x',
  'glTF2/BoxTextured-glTF-Binary/BoxTextured.glb',
])('half of %s is refused', async (model) => {
  const bytes = readFileSync(`${MODELS}/${model}`);
  const { root } = tempProject({ [model]: bytes.subarray(0, bytes.length / 2) });
  expect((await gameflagIn(root, 'import', model, '--out', 'a.json')).err).toContain(
    `${model}: this is cut off`,
  );
});

test.each([
  ['glTF2/draco/2CylinderEngine.gltf', 'KHR_draco_mesh_compression cannot be read'],
  ['glTF2/BoxWithInfinites-glTF-Binary/BoxWithInfinites.glb', 'are not all numbers'],
  ['glTF2/RecursiveNodes/RecursiveNodes.gltf', 'damaged'],
  ['glTF2/glTF-Sample-Models/AnimatedMorphCube-glTF/AnimatedMorphCube.gltf', 'warning: its morph targets'],
  ['OBJ/point_cloud.obj', 'no faces'],
])('%s gets a message', async (model, message) => {
  const { err } = await gameflagIn(tempProject().root, 'import', `${MODELS}/${model}`, '--out', 'a.json');
  expect(err).toContain(message);
});
