// Math.sin and its kin give different last digits in different JavaScript engines, which is enough to
// derail a replay. These use only + − × ÷ and sqrt, which every engine rounds alike.
// Angles are degrees: 0 points right and 90 points down the screen.

const RADIANS_PER_DEGREE = Math.PI / 180;

// V8 allocates each fraction that enters or leaves a function which it has not inlined. So the long
// functions work in place here, behind ones short enough to be inlined anywhere. They are methods
// because the minifier moves a function with one caller into it, as a closure made on every call.
/** @internal */
export const slots = new Float64Array(2);

/** @internal */
export const sine = {
  inPlace(): void {
    let angle = slots[0] - 360 * Math.round(slots[0] / 360);
    if (angle > 90) angle = 180 - angle;
    else if (angle < -90) angle = -180 - angle;
    const x = angle * RADIANS_PER_DEGREE;
    let series = 1;
    for (let n = 16; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
    slots[0] = angle === 90 || angle === -90 ? angle / 90 : x * series;
  },
};

export function sin(degrees: number): number {
  slots[0] = degrees;
  sine.inPlace();
  return slots[0];
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** @internal */
export const direction = {
  inPlace(): void {
    const across = Math.abs(slots[0]);
    const down = Math.abs(slots[1]);
    if (down === 0) {
      slots[0] = slots[0] < 0 ? 180 : 0;
      return;
    }
    const ratio = down <= across ? down / across : across / down;
    // Halving the angle twice lets a short series do.
    let x = ratio / (1 + Math.sqrt(1 + ratio * ratio));
    x /= 1 + Math.sqrt(1 + x * x);
    let series = 0;
    for (let n = 17; n > 0; n -= 2) series = 1 / n - series * x * x;
    const arctangent = (4 * x * series) / RADIANS_PER_DEGREE;
    const acute = down <= across ? arctangent : 90 - arctangent;
    const angle = slots[0] < 0 ? 180 - acute : acute;
    slots[0] = slots[1] < 0 ? -angle : angle;
  },
};

/** The direction of the vector (x, y), from −180 to 180. */
export function angleOf(x: number, y: number): number {
  slots[0] = x;
  slots[1] = y;
  direction.inPlace();
  return slots[0];
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
