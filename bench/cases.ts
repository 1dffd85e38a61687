// What is measured. A page is named by its path from this folder; see `Sites.urlOf`.

import type { Browser, Page } from 'playwright-core';
import { allocations, heapGrowth } from './harness/memory.ts';
import { openProbed } from './harness/probe.ts';
import { printLargest, printProfile } from './harness/profile.ts';
import { checkSameWork, type Course, race, warmUp } from './harness/race.ts';
import { type Result, rounded, summary } from './harness/results.ts';
import { type Sites, withSaveSlots } from './harness/sites.ts';
import { bytesBeforeFirstFrame } from './harness/size.ts';

export interface Bench {
  browser: Browser;
  sites: Sites;
  isProfiling: boolean;
  /** The only other subjects to time, if not all. */
  against?: string[];
}

type Case = (bench: Bench, name: string) => Promise<Result[]>;

const DRAWING: Course = { isDrawn: true, checkedStep: 300, frames: 20 };
const STEPPING: Course = { isDrawn: false, checkedStep: 150, frames: 300 };

async function open({ browser, sites }: Bench, source: string): Promise<Page> {
  return openProbed(browser, await sites.urlOf(source));
}

const size: Case = async ({ browser, sites }) => {
  const results: Result[] = [];
  for (const [name, subject, source] of [
    ['size', 'gameflag', 'games/one-sprite'],
    ['size', 'floor', 'floor/size.ts'],
    ['size', 'littlejs', 'peers/size/littlejs.ts'],
    ['size', 'pixi', 'peers/size/pixi.ts'],
    ['size', 'phaser', 'peers/size/phaser.ts'],
    ['size-with-saves', 'gameflag', withSaveSlots(sites)],
    ['size-title', 'gameflag', '..'],
  ]) {
    const value = (await bytesBeforeFirstFrame(browser, sites, source)) / 1000;
    results.push({ case: name, subject, value, unit: 'kB' });
  }
  return results;
};

/** A peer with several ways is entered as `peer/way`, and each measure takes whichever was best at it. */
function contest(course: Course, entries: Record<string, string>): Case {
  return async (bench, name) => {
    const pages = new Map<string, Page>();
    for (const [entry, source] of Object.entries(entries)) {
      const isWanted = entry === 'gameflag' || (bench.against?.includes(entry.split('/')[0]) ?? true);
      if (isWanted) pages.set(entry, await open(bench, source));
    }
    await checkSameWork(pages, course);
    const laps = await race([...pages.values()], course);
    if (bench.isProfiling) await printProfile(name, pages.get('gameflag')!, course.isDrawn);
    const measures = course.isDrawn ? (['main', 'wall'] as const) : (['main'] as const);
    return measures.flatMap((measure) =>
      [...pages.keys()]
        .map((entry, at): Result => {
          const [subject, way] = entry.split('/');
          return {
            case: measure === 'main' ? name : `${name}-wall`,
            subject,
            ...summary(laps[at][measure]),
            unit: 'ms',
            way,
          };
        })
        .toSorted((a, b) => a.value - b.value)
        .filter(({ subject }, at, all) => all.findIndex((other) => other.subject === subject) === at),
    );
  };
}

const sprites = (thousands: number): Case =>
  contest(DRAWING, {
    gameflag: `games/stress#sprites/${thousands}k`,
    floor: `floor/sprites.ts#${thousands}000`,
    pixi: `peers/sprites/pixi.ts#${thousands}000`,
    littlejs: `peers/sprites/littlejs.ts#${thousands}000`,
    'phaser/Blitter': `peers/sprites/phaser-blitter.ts#${thousands}000`,
    'phaser/SpriteGPULayer': `peers/sprites/phaser-layer.ts#${thousands}000`,
  });

const bullets: Case = contest(STEPPING, {
  gameflag: 'games/stress#bullets/10k',
  floor: 'floor/bullets.ts#10000',
  phaser: 'peers/bullets/phaser.ts#10000',
  littlejs: 'peers/bullets/littlejs.ts#10000',
});

/** The time for 50,000 objects, as a multiple of that for 5,000. */
function tenfold(course: Course, stagePrefix: string): Case {
  return async (bench, name) => {
    const pages = [
      await open(bench, `games/stress#${stagePrefix}5k`),
      await open(bench, `games/stress#${stagePrefix}50k`),
    ];
    for (const page of pages) await warmUp(page, course.checkedStep);
    const [few, many] = await race(pages, course);
    if (bench.isProfiling) await printProfile(name, pages[1], course.isDrawn);
    // A long frame is interrupted more often than a short one. But the thread's clock would also count
    // the harness reading pixels back, which flatters the ratio.
    const clock = course.isDrawn ? 'main' : 'cpu';
    const ratios = many[clock].map((ms, round) => ms / few[clock][round]);
    return [
      { case: name, subject: 'gameflag', ...summary(ratios), unit: 'times' },
      { case: `${name}-50k`, subject: 'gameflag', ...summary(many[clock]), unit: 'ms' },
    ];
  };
}

function garbage(place: string): Case {
  return async (bench, name) => {
    const bytes = await allocations(await open(bench, `games/stress#${place}`));
    if (bench.isProfiling) printLargest(`${name}, bytes a frame`, bytes);
    const value = Math.round([...bytes.values()].reduce((sum, each) => sum + each, 0));
    return [{ case: name, subject: 'gameflag', value, unit: 'B' }];
  };
}

const heap: Case = async (bench, name) => {
  const value = rounded((await heapGrowth(await open(bench, 'games/stress#hop'))) / 1000);
  return [{ case: name, subject: 'gameflag', value, unit: 'kB' }];
};

export const CASES: Record<string, Case> = {
  size,
  'sprites-10k': sprites(10),
  'sprites-50k': sprites(50),
  'bullets-10k': bullets,
  'tenfold-sprites': tenfold(DRAWING, 'sprites/'),
  'tenfold-bullets': tenfold(STEPPING, 'bullets/'),
  'tenfold-crowd': tenfold(STEPPING, 'heaps/'),
  'tenfold-giants': tenfold(STEPPING, 'bullets/giants-'),
  'garbage-sprites': garbage('sprites/10k'),
  'garbage-hits': garbage('bullets/giants-5k'),
  'garbage-movers': garbage('swarm/10k'),
  'heap-1000-jumps': heap,
};
