// A fade belongs to the page, not to the game: it takes no simulated frame, and no replay knows of it.

const FADE_MS = 180;

export interface Fade {
  /** Resolves when the picture is gone. */
  out(): Promise<void>;
  in(): void;
  advance(elapsed: number): void;
}

export function createFade(canvas: HTMLCanvasElement): Fade {
  let opacity = 1;
  let target = 1;
  let onDark: (() => void) | undefined;
  return {
    out(): Promise<void> {
      target = 0;
      return new Promise((resolve) => (onDark = resolve));
    },
    in(): void {
      target = 1;
    },
    advance(elapsed: number): void {
      if (opacity !== target) {
        opacity = target
          ? Math.min(1, opacity + elapsed / FADE_MS)
          : Math.max(0, opacity - elapsed / FADE_MS);
        canvas.style.opacity = String(opacity);
      }
      if (opacity === 0) onDark?.();
    },
  };
}
