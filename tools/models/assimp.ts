// Has assimpjs read a model. The types are the parts of its JSON that we use.

import { createRequire } from 'node:module';

export interface AssimpNode {
  name: string;
  /** Row by row. */
  transformation: number[];
  meshes?: number[];
  children?: AssimpNode[];
}

export interface AssimpMesh {
  materialindex: number;
  vertices: number[];
  normals?: number[];
  numuvcomponents?: number[];
  texturecoords?: number[][];
  colors?: number[][];
  bones?: { name: string; offsetmatrix: number[]; weights: [number, number][] }[];
  faces: number[][];
}

export interface AssimpMaterial {
  properties: { key: string; semantic: number; value: unknown }[];
}

export interface AssimpAnimation {
  name: string;
  tickspersecond: number;
  channels: ({ name: string } & Partial<
    Record<'positionkeys' | 'rotationkeys' | 'scalingkeys', [tick: number, value: number[]][]>
  >)[];
}

/** Its texts hold a byte in each character, since a file may name things in any encoding. See `textOf`. */
export interface AssimpScene {
  rootnode: AssimpNode;
  meshes?: AssimpMesh[];
  materials: AssimpMaterial[];
  animations?: AssimpAnimation[];
  /** Pictures from inside the file, in base64. */
  textures?: { data: string }[];
}

/** A model's bytes, and those of the files that it needs, by their names in lower case with no folder. */
export interface AssimpInput {
  bytes: Uint8Array;
  others: ReadonlyMap<string, Uint8Array>;
}

interface Assimp {
  ConvertFile(
    name: string,
    format: 'assjson',
    bytes: Uint8Array,
    exists: (name: string) => boolean,
    read: (name: string) => Uint8Array | undefined,
  ): { GetFile(index: number): { GetContent(): Uint8Array } };
}

export function textOf(name: string): string {
  return Buffer.from(name, 'latin1').toString();
}

function startAssimp(): Promise<Assimp> {
  try {
    return createRequire(import.meta.url)('assimpjs')();
  } catch (cause) {
    throw new Error(
      'reading a model takes the optional package assimpjs; run "npm install --save-dev assimpjs"',
      {
        cause,
      },
    );
  }
}

export async function readScene(extension: string, { bytes, others }: AssimpInput): Promise<AssimpScene> {
  const assimp = await startAssimp();
  const other = (name: string): Uint8Array | undefined => others.get(name);
  try {
    const result = assimp.ConvertFile(`model${extension}`, 'assjson', bytes, (name) => !!other(name), other);
    return JSON.parse(Buffer.from(result.GetFile(0).GetContent()).toString('latin1'));
  } catch (cause) {
    // assimpjs gives no reason: it returns no file, or crashes, or writes numbers that JSON does not have.
    throw new Error(`this is cut off, damaged or not a ${extension} model; export it again`, { cause });
  }
}
