import { drawTile, engineInit, keyDirection, tile, vec2 } from 'littlejsengine';
import dot from '../../games/one-stage/screens/dot.png?no-inline';
import stageFile from '../../games/one-stage/stages/title/first.json?url&no-inline';

// Asked for first, so that it downloads beside the picture.
const stage = fetch(stageFile).then((response) => response.json());
const place = vec2();

async function start(): Promise<void> {
  const { x, y } = await stage;
  place.set((x - 320) / 32, (180 - y) / 32);
}

const update = (): void => void (place.x += keyDirection().x / 32);
const render = (): void => drawTile(place, vec2(1), tile(0, 8));

void engineInit(start, update, undefined, render, undefined, [dot]);
