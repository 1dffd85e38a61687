import type { Page } from 'playwright-core';

const FRAMES = 60;

export function printLargest(title: string, amounts: Map<string, number>): void {
  const largest = [...amounts].toSorted((a, b) => b[1] - a[1]).slice(0, 12);
  console.error(`${title}: ${largest.map(([name, amount]) => `${name} ${Math.round(amount)}`).join(', ')}`);
}

/** Prints the functions in which a page's main thread spends its frames. */
export async function printProfile(name: string, page: Page, isDrawn: boolean): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const frames = isDrawn ? FRAMES : FRAMES * 20;
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.setSamplingInterval', { interval: 100 });
  await devtools.send('Profiler.start');
  await page.evaluate((args) => probe.time(...args), [frames, isDrawn] as const);
  const { nodes, samples = [], timeDeltas = [] } = (await devtools.send('Profiler.stop')).profile;
  const names = new Map(nodes.map(({ id, callFrame }) => [id, callFrame.functionName || '(anonymous)']));
  const times = new Map<string, number>();
  samples.forEach((id, at) =>
    times.set(names.get(id)!, (times.get(names.get(id)!) ?? 0) + timeDeltas[at] / frames),
  );
  printLargest(`${name}, µs a frame`, times);
}
