// Every format that a stage can link to and `gameflag import` can read. The code of each is imported
// only when a file needs it.

import type { Converter } from './converter.ts';

function mentions(bytes: Uint8Array, pattern: RegExp): boolean {
  // Zero bytes are removed, so that UTF-16 is recognised too.
  return pattern.test(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1').replaceAll('\0', ''),
  );
}

/** Kept, since each `import()` can be a round trip to another thread, and a game may have thousands of maps. */
let mapReader: Promise<typeof import('../tiled/read-map.ts')> | undefined;

export const CONVERTERS: readonly Converter[] = [
  {
    kind: 'map',
    about: 'a Tiled map (.tmx, .tmj or .json)',
    sources: /\.(tmx|tmj|tsx|tsj|tx|tj)$/i,
    accepts: (file, bytes) =>
      /\.tm[xj]$/i.test(file) ||
      (/\.(json|xml)$/i.test(file) && mentions(bytes, /<map\s|"tilesets"\s*:|"gameflag-map-\d+"/)),
    settingsEnding: '.tiled-project',
    convert: async (request, settings) =>
      (await (mapReader ??= import('../tiled/read-map.ts'))).readMap(request, settings),
    preview: async (data, read) => (await import('../tiled/preview.ts')).previewMap(data, read),
  },
  {
    kind: 'chart',
    about: 'a memon chart (.memon)',
    sources: /\.memon$/i,
    accepts: (file, bytes) =>
      /\.memon$/i.test(file) || (/\.json$/i.test(file) && mentions(bytes, /"notes"\s*:/)),
    convert: async ({ file, bytes }) => (await import('../memon/read-memon.ts')).readMemon(file, bytes),
  },
];
