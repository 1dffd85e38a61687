// Loads a sheet from Aseprite's "Export Sprite Sheet": its JSON, and the picture that it names.

import { assetPath, folderOf } from '../../assets/asset.ts';
import type { Resources } from '../../assets/resources.ts';
import type { Sheet } from '../../drawing/sprites.ts';
import { throwFaults } from '../../faults/fault.ts';
import { withWordedFaults } from '../../stages/fetch-wording.ts';
import { readJson } from '../../stages/json.ts';
import { readExport } from './read-export.ts';

export function loadAseprite(resources: Resources, file: string): Promise<Sheet> {
  return withWordedFaults(async (wording): Promise<Sheet> => {
    const json = readJson(file, await resources.bytes(file), wording);
    const { image, sheet, paths } = readExport(json);
    const picture = await resources.picture(assetPath(folderOf(file), image));
    const outside = sheet.cuts.findIndex(
      ({ x, y, width, height }) => x < 0 || y < 0 || x + width > picture.width || y + height > picture.height,
    );
    if (outside >= 0) {
      const message = `this frame is not inside ${image}, which is ${picture.width} × ${picture.height}; export the sheet again`;
      throwFaults([json.faultAt(paths[outside], message)]);
    }
    return { ...sheet, picture };
  });
}
