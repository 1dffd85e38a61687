// Math.sin and its kin give different last digits in different JavaScript engines, which is enough to
// derail a replay. These use only + − × ÷ and sqrt, which every engine rounds alike.
// Angles are degrees: 0 points right and 90 points down the screen.

const RADIANS_PER_DEGREE = Math.PI / 180;

export function sin(degrees: number): number {
  let angle = degrees - 360 * Math.round(degrees / 360);
  if (angle > 90) angle = 180 - angle;
  else if (angle < -90) angle = -180 - angle;
  if (angle === 90 || angle === -90) return angle / 90;
  const x = angle * RADIANS_PER_DEGREE;
  let series = 1;
  for (let n = 16; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return x * series;
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** For ratios from 0 to 1. Halving the angle twice lets a short series do. */
function arctangent(ratio: number): number {
  let x = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  x /= 1 + Math.sqrt(1 + x * x);
  let series = 0;
  for (let n = 17; n > 0; n -= 2) series = 1 / n - series * x * x;
  return (4 * x * series) / RADIANS_PER_DEGREE;
}

/** The direction of the vector (x, y), from −180 to 180. */
export function angleOf(x: number, y: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (down === 0) return x < 0 ? 180 : 0;
  const acute = down <= across ? arctangent(down / across) : 90 - arctangent(across / down);
  const angle = x < 0 ? 180 - acute : acute;
  return y < 0 ? -angle : angle;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
