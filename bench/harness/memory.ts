import type { Page } from 'playwright-core';

interface HeapNode {
  callFrame: { url: string; functionName: string };
  selfSize: number;
  children: HeapNode[];
}

const WARM_UP_FRAMES = 600;
const FRAMES = 120;
const JUMPS = 1000;

function addUp({ callFrame, selfSize, children }: HeapNode, owner: string, bytes: Map<string, number>): void {
  // Built-in functions have no script file, so their bytes go to their caller. The injected probe has no file
  // and no caller, so its bytes are left out.
  const name = callFrame.url.endsWith('.js') ? callFrame.functionName || '(anonymous)' : owner;
  if (name && selfSize) bytes.set(name, (bytes.get(name) ?? 0) + selfSize / FRAMES);
  for (const child of children) addUp(child, name, bytes);
}

/** Bytes a frame by function, the screen's own included, whether or not they were collected since. */
export async function allocations(page: Page): Promise<Map<string, number>> {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    // `skipDrawingUntil` would allocate an array of arguments on each draw, and the engine would be charged for it.
    WebGL2RenderingContext.prototype.drawElements = (): void => {};
  });
  // In many short tasks, so that what the game fetches after its first frame has arrived.
  await page.evaluate((steps) => probe.playToStep(steps), WARM_UP_FRAMES);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate((frames) => probe.time(frames, true), FRAMES);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const bytes = new Map<string, number>();
  addUp(profile.head, '', bytes);
  return bytes;
}

/** Bytes by which the collected heap, with its typed arrays, grows over 1,000 jumps that follow 1,000 others. */
export async function heapGrowth(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  async function heapAfter(jumps: number): Promise<number> {
    await page.evaluate((steps) => probe.playToStep(steps).then(() => void (probe.picture = '')), jumps);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  }
  const before = await heapAfter(JUMPS);
  return (await heapAfter(2 * JUMPS)) - before;
}
