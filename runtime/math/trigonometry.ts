// Math.sin, Math.atan2 and the like give different last digits in different JavaScript engines, which is enough to
// derail a replay. These use only + − × ÷ and sqrt, which every engine rounds alike.
// Angles are degrees: 0 points right and 90 points down the screen.

const RADIANS_PER_DEGREE = Math.PI / 180;

// V8 allocates memory for each fractional number that enters or leaves a function which it has not
// inlined. So the two long functions take their arguments from `operands` and leave their result there,
// and `sin` and `angleOf` are wrappers short enough to be inlined anywhere. The long ones are methods,
// because the minifier would move a plain function into its only caller and make it anew on every call.
/** @internal */
export const operands = new Float64Array(2);

/** @internal Replaces the angle in `operands[0]` with its sine. */
export const sine = {
  inPlace(): void {
    let angle = operands[0] - 360 * Math.round(operands[0] / 360);
    if (angle > 90) angle = 180 - angle;
    else if (angle < -90) angle = -180 - angle;
    const x = angle * RADIANS_PER_DEGREE;
    let series = 1;
    for (let n = 16; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
    operands[0] = angle === 90 || angle === -90 ? angle / 90 : x * series;
  },
};

export function sin(degrees: number): number {
  operands[0] = degrees;
  sine.inPlace();
  return operands[0];
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** @internal Leaves the angle of the vector (`operands[0]`, `operands[1]`) in `operands[0]`. */
export const direction = {
  inPlace(): void {
    const across = Math.abs(operands[0]);
    const down = Math.abs(operands[1]);
    if (down === 0) {
      operands[0] = operands[0] < 0 ? 180 : 0;
      return;
    }
    const ratio = down <= across ? down / across : across / down;
    // The angle is halved twice, so that a short series is precise enough.
    let x = ratio / (1 + Math.sqrt(1 + ratio * ratio));
    x /= 1 + Math.sqrt(1 + x * x);
    let series = 0;
    for (let n = 17; n > 0; n -= 2) series = 1 / n - series * x * x;
    const arctangent = (4 * x * series) / RADIANS_PER_DEGREE;
    const acute = down <= across ? arctangent : 90 - arctangent;
    const angle = operands[0] < 0 ? 180 - acute : acute;
    operands[0] = operands[1] < 0 ? -angle : angle;
  },
};

/** The direction of the vector (x, y), from −180 to 180. */
export function angleOf(x: number, y: number): number {
  operands[0] = x;
  operands[1] = y;
  direction.inPlace();
  return operands[0];
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
