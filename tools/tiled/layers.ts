// Flattens the tree of layers, bottom to top. Each leaf gets what its groups pass down.

import { MAX_PAGE_SIZE } from '../../runtime/drawing/atlas.ts';
import type { ImageLayer, LayerStyle } from '../../runtime/kits/maps/map-data.ts';
import { clamp } from '../../runtime/math/numbers.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import type { Classes } from './classes.ts';
import type { Entry } from './entry.ts';
import { fitsTexture, type MapImages } from './images.ts';
import { mergeProperties } from './properties.ts';

export interface Leaf {
  entry: Entry;
  type: string;
  style: LayerStyle;
}

const ROOT: LayerStyle = {
  name: '',
  x: 0,
  y: 0,
  visible: true,
  opacity: 1,
  tint: 0xffffff,
  glow: false,
  parallaxX: 1,
  parallaxY: 1,
  properties: {},
};

function styleOf(
  layer: Entry,
  parent: LayerStyle,
  classes: Classes,
  warn: (fault: Fault) => void,
): LayerStyle {
  const name = layer.text('name');
  const mode = layer.text('mode', 'normal');
  if (mode !== 'normal' && mode !== 'add')
    warn(layer.fault(`layer "${name}" is drawn normally: its blend mode "${mode}" is not supported`, 'mode'));
  const [alpha, ...rgb] = layer.color('tintcolor') ?? [255, 255, 255, 255];
  const channel = (value: number, at: number): number =>
    Math.round((value * ((parent.tint >> (16 - at * 8)) & 0xff)) / 255);
  // Before Tiled 0.15 an image layer was placed by x and y.
  const offset = (axis: string): number =>
    layer.number(`offset${axis}`, layer.text('type') === 'imagelayer' ? layer.number(axis, 0) : 0);
  return {
    name,
    x: parent.x + offset('x'),
    y: parent.y + offset('y'),
    visible: parent.visible && layer.bool('visible', true),
    opacity: (parent.opacity * clamp(layer.number('opacity', 1), 0, 1) * alpha) / 255,
    tint: rgb.map(channel).reduce((packed, value) => (packed << 8) | value),
    glow: parent.glow || mode === 'add',
    parallaxX: parent.parallaxX * layer.number('parallaxx', 1),
    parallaxY: parent.parallaxY * layer.number('parallaxy', 1),
    properties: mergeProperties(
      parent.properties,
      classes.propertiesOf('layer', layer.text('class'), [layer]),
    ),
  };
}

export function leavesOf(
  owner: Entry,
  classes: Classes,
  warn: (fault: Fault) => void,
  parent: LayerStyle = ROOT,
): Leaf[] {
  return owner.list('layers').flatMap((entry) => {
    const type = entry.text('type');
    const style = styleOf(entry, parent, classes, warn);
    if (type === 'group') return leavesOf(entry, classes, warn, style);
    if (!['tilelayer', 'imagelayer', 'objectgroup'].includes(type))
      entry.fail(`layer "${style.name}" is of an unknown type, "${type}"`, 'type');
    return { entry, type, style };
  });
}

/** Undefined if no image has been chosen for it. */
export function readImageLayer(entry: Entry, style: LayerStyle, images: MapImages): ImageLayer | undefined {
  const image = images.open(entry);
  if (!image) return undefined;
  const { width, height } = image;
  const pieces: ImageLayer['pieces'] = [];
  for (let y = 0; y < height; y += MAX_PAGE_SIZE) {
    for (let x = 0; x < width; x += MAX_PAGE_SIZE) {
      const part = {
        x,
        y,
        width: Math.min(MAX_PAGE_SIZE, width - x),
        height: Math.min(MAX_PAGE_SIZE, height - y),
      };
      pieces.push({ ...part, image: images.use(image, fitsTexture(image) ? undefined : part) });
    }
  }
  return { ...style, width, height, repeatX: entry.bool('repeatx'), repeatY: entry.bool('repeaty'), pieces };
}
