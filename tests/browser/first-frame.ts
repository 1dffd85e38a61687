/** Runs in the page. It leaves in `window.fetchedFirst` all that was fetched before the first draw call. */
export function noteFirstFrame(): void {
  const { drawElements, drawArrays } = WebGL2RenderingContext.prototype;
  for (const [name, draw] of Object.entries({ drawElements, drawArrays })) {
    (WebGL2RenderingContext.prototype as any)[name] = function (...args: unknown[]) {
      (window as any).fetchedFirst ??= performance.getEntriesByType('resource').map((entry) => entry.name);
      Reflect.apply(draw, this, args);
    };
  }
}
