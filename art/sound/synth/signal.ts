/** Yields the next sample. Signals keep state, so call each once per sample, in order. */
export type Signal = (seconds: number) => number;

/** A parameter that is either fixed or moves over time. */
export type Control = number | Signal;

/** A finite sound. It takes the rate late so music and effects can share instruments. */
export type Sound = (rate: number) => Float32Array;

export function valueAt(control: Control, seconds: number): number {
  return typeof control === 'number' ? control : control(seconds);
}

/** Samples a signal under an envelope, with both edges ramped so that no sound can click. */
export function sound(seconds: number, envelope: Control, patch: (rate: number) => Signal): Sound {
  return (rate) => {
    const signal = patch(rate);
    const last = Math.ceil(seconds * rate);
    return Float32Array.from({ length: last + 1 }, (_, index) => {
      const time = index / rate;
      const edge = Math.min(1, time / 0.0015, (last - index) / rate / 0.012);
      return signal(time) * valueAt(envelope, time) * edge;
    });
  };
}

export interface Layer {
  readonly sound: Sound;
  /** Start, in seconds. */
  readonly at?: number;
  readonly gain?: number;
}

export function mix(layers: readonly Layer[]): Sound {
  return (rate) => {
    const rendered = layers.map((layer) => ({
      samples: layer.sound(rate),
      start: Math.round((layer.at ?? 0) * rate),
      gain: layer.gain ?? 1,
    }));
    const length = rendered.reduce((end, each) => Math.max(end, each.start + each.samples.length), 0);
    const output = new Float32Array(length);
    for (const { samples, start, gain } of rendered) {
      samples.forEach((sample, index) => {
        output[start + index] = (output[start + index] ?? 0) + sample * gain;
      });
    }
    return output;
  };
}

/** Folds whatever rings past the end back onto the start, which makes the loop seamless. */
export function loop(source: Sound, seconds: number): Sound {
  return (rate) => {
    const output = new Float32Array(Math.round(seconds * rate));
    source(rate).forEach((sample, index) => {
      const wrapped = index % output.length;
      output[wrapped] = (output[wrapped] ?? 0) + sample;
    });
    return output;
  };
}
