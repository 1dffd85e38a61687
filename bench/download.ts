// What a build makes of our game's WAV files and fonts, beside the files that it starts from.

import { statSync } from 'node:fs';
import path from 'node:path';
import { build, type Rolldown } from 'vite';
import { type FileList, LIST_FILE } from '../tools/offline/file-list.ts';
import { isWav } from '../tools/sound/sound-copies.ts';
import { gameflag } from '../tools/vite/index.ts';
import type { Result } from './harness/results.ts';

const ROOT = path.resolve(import.meta.dirname, '..');

function inKilobytes(name: string, sizes: number[]): Result {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  return { case: name, subject: 'gameflag', value: Math.round(bytes / 1000), unit: 'kB' };
}

/** Fonts count as they do for a player who reads every line in every language, and types no rare character. */
export async function measureDownload(): Promise<Result[]> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [gameflag()],
    build: { write: false },
  })) as Rolldown.RolldownOutput;
  const assets = output.filter((file) => file.type === 'asset');
  const { files }: FileList = JSON.parse(
    Buffer.from(assets.find(({ fileName }) => fileName === LIST_FILE)!.source).toString(),
  );
  const sounds = assets.filter(({ fileName }) => isWav(fileName));
  const fonts = assets.filter(({ fileName }) => fileName.endsWith('.woff2'));
  const fetched = fonts.filter(({ fileName }) => !files[fileName].isOnDemand);
  const builtSize = ({ source }: Rolldown.OutputAsset): number => source.length;
  const sourceSize = (file: string): number => statSync(path.join(ROOT, file)).size;
  return [
    inKilobytes('download-sound', sounds.map(builtSize)),
    inKilobytes(
      'download-sound-source',
      sounds.map(({ fileName }) => sourceSize(fileName)),
    ),
    inKilobytes('download-fonts', fetched.map(builtSize)),
    inKilobytes('download-fonts-source', fonts.flatMap((font) => font.originalFileNames).map(sourceSize)),
  ];
}
