import type { Picture } from '../drawing/atlas.ts';
import type { Cut, Sheet } from '../drawing/sprites.ts';
import type { Sound } from '../assets/host.ts';
import type { Resources } from '../assets/resources.ts';
import { type Asset, assetPath, type Assets, fileOf, isSound } from '../assets/asset.ts';

export interface LoadedAssets {
  sheets: Map<string, Sheet>;
  sounds: Map<string, Sound>;
  /** Why each asset that is missing from those could not be loaded. */
  failures: Map<string, Error>;
}

function cutGrid(picture: Picture, asset: Asset, file: string): Sheet {
  const { grid = [picture.width, picture.height], ticks = 8 } = typeof asset === 'string' ? {} : asset;
  const [width, height] = grid;
  const columns = picture.width / width;
  const rows = picture.height / height;
  if (!(Number.isInteger(columns) && Number.isInteger(rows) && columns > 0 && rows > 0)) {
    throw new Error(
      `${file} is ${picture.width} × ${picture.height}, which does not divide into a grid of ${width} × ${height}`,
    );
  }
  const cuts = Array.from({ length: columns * rows }, (_, i): Cut => {
    return {
      x: (i % columns) * width,
      y: Math.floor(i / columns) * height,
      width,
      height,
      offsetX: 0,
      offsetY: 0,
      ticks,
    };
  });
  return { picture, width, height, cuts, tags: {} };
}

export async function loadAssets(
  resources: Resources,
  folder: string,
  assets: Assets,
): Promise<LoadedAssets> {
  const loaded: LoadedAssets = { sheets: new Map(), sounds: new Map(), failures: new Map() };

  async function load(name: string, asset: Asset): Promise<void> {
    const file = assetPath(folder, fileOf(asset));
    if (isSound(asset)) {
      loaded.sounds.set(name, await resources.sound(file));
    } else if (/\.json$/i.test(file)) {
      const { loadAseprite } = await import('./aseprite/load-aseprite.ts');
      loaded.sheets.set(name, await loadAseprite(resources, file));
    } else {
      loaded.sheets.set(name, cutGrid(await resources.picture(file), asset, file));
    }
  }

  await Promise.all(
    Object.entries(assets).map(([name, asset]) =>
      load(name, asset).catch((error) => loaded.failures.set(name, error)),
    ),
  );
  return loaded;
}
