// The canvas: as large as fits its container, with one canvas pixel for each pixel of the display.

import type { DrawList } from '../../drawing/draw-list.ts';
import type { Renderer } from '../../drawing/renderer.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { Size } from '../../math/numbers.ts';
import { canvasContext, element } from '../dom/elements.ts';
import { listen } from '../dom/lifetime.ts';
import { createWebglRenderer } from './webgl-renderer.ts';

export interface View {
  readonly canvas: HTMLCanvasElement;
  /** Canvas pixels per game pixel. */
  readonly scale: number;
  /** The container's size in CSS pixels. It is a new object after each change. */
  readonly room: Size;
  /** The graphics driver has taken the picture away, for now. */
  readonly isLost: boolean;
  /** Keeps up with the window and the picture's size. True if the picture has to be drawn again. */
  refit(picture: Size): boolean;
  present(list: DrawList): void;
  remove: Undo;
}

export async function createView(container: HTMLElement, isSmooth?: boolean): Promise<View> {
  const canvas = element('canvas');
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  const smoothing = isSmooth ? await import('./smoothing.ts') : undefined;
  const startWebgl = (): Renderer => createWebglRenderer(gl!, smoothing?.useSmoothing(gl!));
  let render: Renderer = gl
    ? startWebgl()
    : (await import('../../drawing/canvas-renderer.ts')).createCanvasRenderer(
        canvas.getContext('2d', { alpha: false })!,
        canvasContext,
        { isSmooth },
      );
  /** The pixel ratio that the canvas is sized for, or 0 when it needs sizing. */
  let ratio = 0;
  let fitted: Size | undefined;

  function onLost(event: Event): void {
    // Without this the browser never gives the context back.
    event.preventDefault();
    view.isLost = true;
  }

  function onRestored(): void {
    render = startWebgl();
    view.isLost = false;
    ratio = 0;
  }

  const measureRoom = (): Size => ({ width: container.clientWidth, height: container.clientHeight });
  const resizes = new ResizeObserver((): void => {
    view.room = measureRoom();
    ratio = 0;
  });
  resizes.observe(container);
  container.append(canvas);

  const view = {
    canvas,
    scale: 1,
    room: measureRoom(),
    isLost: false,
    refit({ width, height }: Size): boolean {
      if (ratio === devicePixelRatio && width === fitted?.width && height === fitted.height) return false;
      fitted = { width, height };
      ratio = devicePixelRatio;
      const roomWidth = container.clientWidth * ratio;
      const roomHeight = container.clientHeight * ratio;
      view.scale = Math.min(roomWidth / width, roomHeight / height) || 1;
      // Rounded down, so that the game covers the last row and column of pixels entirely.
      canvas.width = Math.floor(width * view.scale + 1e-6);
      canvas.height = Math.floor(height * view.scale + 1e-6);
      Object.assign(canvas.style, {
        width: `${canvas.width / ratio}px`,
        height: `${canvas.height / ratio}px`,
        left: `${((roomWidth - canvas.width) >> 1) / ratio}px`,
        top: `${((roomHeight - canvas.height) >> 1) / ratio}px`,
      });
      return true;
    },
    present(list: DrawList): void {
      if (!view.isLost) render(list, view.scale);
    },
    remove: undoAll(
      // A page may have only a few contexts, and one that is merely dropped counts until it is collected.
      () => gl?.getExtension('WEBGL_lose_context')?.loseContext(),
      () => canvas.remove(),
      () => resizes.disconnect(),
      listen(canvas, 'webglcontextlost', onLost),
      listen(canvas, 'webglcontextrestored', onRestored),
    ),
  };
  return view;
}
