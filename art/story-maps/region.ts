/** Says whether a tile belongs to an area of a map. */
export type Region = (x: number, y: number) => boolean;
/** How many pixels inside its region's rounded edge each pixel of one tile lies. `key` names the outline. */
export type Edge = { key: string; inner: boolean; depth: (x: number, y: number) => number };

/** Rectangles written as "x,y,width,height", separated by spaces. */
export function region(rectangles: string): Region {
  const boxes = rectangles.split(' ').map((text) => text.split(',').map(Number));
  return (x, y) =>
    boxes.some(([left = 0, top = 0, w = 1, h = 1]) => x >= left && x < left + w && y >= top && y < top + h);
}

export function edgeOf(area: Region, column: number, row: number, radius = 16, wobble = 1): Edge {
  const corners = [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ].map(([dx = 0, dy = 0]) => {
    const [side, end] = [area(column + dx, row), area(column, row + dy)];
    return side && end
      ? area(column + dx, row + dy)
        ? 'full'
        : 'notch'
      : side
        ? 'end'
        : end
          ? 'side'
          : 'round';
  });
  const depth = (x: number, y: number): number => {
    const [u, v] = [Math.min(x + 0.5, 31.5 - x), Math.min(y + 0.5, 31.5 - y)];
    const corner = corners[(x < 16 ? 0 : 1) + (y < 16 ? 0 : 2)];
    const wave = wobble * (Math.sin((x * Math.PI) / 8) + Math.cos((y * Math.PI) / 8)) * 0.7;
    if (corner === 'full') return 32;
    if (corner === 'notch') return Math.hypot(u, v) + wave;
    if (corner !== 'round') return (corner === 'end' ? v : u) + wave;
    return (u < radius && v < radius ? radius - Math.hypot(radius - u, radius - v) : Math.min(u, v)) + wave;
  };
  return { key: corners.join(), inner: corners.every((corner) => corner === 'full'), depth };
}
