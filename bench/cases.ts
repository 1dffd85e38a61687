// The list of benchmark cases. A page is named by its path from this folder; see `Sites.urlOf`.

import type { Browser, Page } from 'playwright-core';
import { measureDownload } from './download.ts';
import { allocations, heapGrowth } from './harness/memory.ts';
import { openProbed } from './harness/probe.ts';
import { printLargest, printProfile } from './harness/profile.ts';
import { checkSameWork, type Workload, timeInTurns, warmUp } from './harness/timing.ts';
import { type Result, rounded, summary } from './harness/results.ts';
import { type Sites, withSaveSlots, withZodMini } from './harness/sites.ts';
import { measureScripts, type ScriptBytes } from './harness/size.ts';
import { timeFirstVisits } from './harness/slow-link.ts';
import { measureLargeProject } from './large-project.ts';
import { scriptCheck } from './script-check.ts';

export interface Bench {
  browser: Browser;
  sites: Sites;
  isProfiling: boolean;
  /** The subjects to measure beside Gameflag. Without it, all are measured. */
  against?: string[];
}

type Case = (bench: Bench, name: string) => Promise<Result[]>;

const DRAWING: Workload = { isDrawn: true, checkedStep: 300, frames: 20 };
/** Engines round a turned sprite's corners differently, which moves a few pixels of its edge. */
const TURNING: Workload = { ...DRAWING, shareThatMayDiffer: 0.01 };
const STEPPING: Workload = { isDrawn: false, checkedStep: 150, frames: 300 };

async function open({ browser, sites }: Bench, source: string): Promise<Page> {
  return openProbed(browser, await sites.urlOf(source));
}

function isWanted({ against }: Bench, subject: string): boolean {
  return subject === 'gameflag' || (against?.includes(subject) ?? true);
}

/** The cases `size<suffix>` and `size-total<suffix>`, which share one visit to each subject's page. */
function sizes(suffix: string, sourcesOf: (sites: Sites) => Record<string, string>): Record<string, Case> {
  let measured: Promise<[subject: string, bytes: ScriptBytes][]> | undefined;
  async function measureAll(bench: Bench): Promise<[string, ScriptBytes][]> {
    const all: [string, ScriptBytes][] = [];
    for (const [subject, source] of Object.entries(sourcesOf(bench.sites))) {
      if (isWanted(bench, subject))
        all.push([subject, await measureScripts(bench.browser, bench.sites, source)]);
    }
    return all;
  }
  function report(figure: keyof ScriptBytes): Case {
    return async (bench, name) => {
      measured ??= measureAll(bench);
      return (await measured).map(([subject, bytes]) => ({
        case: name,
        subject,
        value: bytes[figure] / 1000,
        unit: 'kB',
      }));
    };
  }
  return { [`size${suffix}`]: report('firstFrame'), [`size-total${suffix}`]: report('total') };
}

/**
 * Times each entry.
 * A peer with several techniques has an entry `peer/technique` for each, and its fastest is reported.
 */
function compareEngines(workload: Workload, entries: Record<string, string>): Case {
  return async (bench, name) => {
    const pages = new Map<string, Page>();
    for (const [entry, source] of Object.entries(entries)) {
      if (isWanted(bench, entry.split('/')[0])) pages.set(entry, await open(bench, source));
    }
    await checkSameWork(pages, workload);
    const times = await timeInTurns([...pages.values()], workload);
    if (bench.isProfiling) await printProfile(name, pages.get('gameflag')!, workload.isDrawn);
    const measures = workload.isDrawn ? (['main', 'wall'] as const) : (['main'] as const);
    return measures.flatMap((measure) =>
      [...pages.keys()]
        .map((entry, at): Result => {
          const [subject, way] = entry.split('/');
          return {
            case: measure === 'main' ? name : `${name}-wall`,
            subject,
            ...summary(times[at][measure]),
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
  compareEngines(DRAWING, {
    gameflag: `games/stress#sprites/${thousands}k`,
    floor: `floor/sprites.ts#${thousands}000`,
    pixi: `peers/sprites/pixi.ts#${thousands}000`,
    littlejs: `peers/sprites/littlejs.ts#${thousands}000`,
    'phaser/Blitter': `peers/sprites/phaser-blitter.ts#${thousands}000`,
    'phaser/SpriteGPULayer': `peers/sprites/phaser-layer.ts#${thousands}000`,
  });

const mixedSprites: Case = compareEngines(TURNING, {
  gameflag: 'games/stress#mixed/10k',
  pixi: 'peers/mixed/pixi.ts#10000',
  littlejs: 'peers/mixed/littlejs.ts#10000',
  'phaser/SpriteGPULayer': 'peers/mixed/phaser.ts#10000',
});

const bullets: Case = compareEngines(STEPPING, {
  gameflag: 'games/stress#bullets/10k',
  floor: 'floor/bullets.ts#10000',
  phaser: 'peers/bullets/phaser.ts#10000',
  littlejs: 'peers/bullets/littlejs.ts#10000',
});

/** The time for one stage as a multiple of that for another, and that time itself as the case `<name>-50k`. */
function ratio(workload: Workload, place: string, basePlace: string): Case {
  return async (bench, name) => {
    const pages = [
      await open(bench, `games/stress#${basePlace}`),
      await open(bench, `games/stress#${place}`),
    ];
    for (const page of pages) await warmUp(page, workload.checkedStep);
    const [base, measured] = await timeInTurns(pages, workload);
    if (bench.isProfiling) await printProfile(name, pages[1], workload.isDrawn);
    // Other programs interrupt a long frame more often than a short one, so the thread's CPU time is fairer.
    // It is not used for drawing, where it would include the time to read pixels back and shrink the ratio.
    const clock = workload.isDrawn ? 'main' : 'cpu';
    const ratios = measured[clock].map((ms, round) => ms / base[clock][round]);
    return [
      { case: name, subject: 'gameflag', ...summary(ratios), unit: 'times' },
      { case: `${name}-50k`, subject: 'gameflag', ...summary(measured[clock]), unit: 'ms' },
    ];
  };
}

const tenfold = (workload: Workload, stagePrefix: string): Case =>
  ratio(workload, `${stagePrefix}50k`, `${stagePrefix}5k`);

const slowLink: Case = async (bench, name) => {
  const entries = [
    { case: name, subject: 'gameflag', source: 'games/one-stage' },
    { case: `${name}-mini`, subject: 'gameflag', source: withZodMini(bench.sites) },
    ...['littlejs', 'pixi', 'phaser'].map((peer) => ({
      case: name,
      subject: peer,
      source: `peers/stage/${peer}.ts`,
    })),
  ].filter(({ subject }) => isWanted(bench, subject));
  const times = await timeFirstVisits(
    bench.browser,
    bench.sites,
    entries.map(({ source }) => source),
  );
  return entries.map((entry, at) => ({
    case: entry.case,
    subject: entry.subject,
    ...summary(times[at]),
    unit: 'ms',
  }));
};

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
  ...sizes('', () => ({
    gameflag: 'games/one-sprite',
    floor: 'floor/size.ts',
    littlejs: 'peers/size/littlejs.ts',
    pixi: 'peers/size/pixi.ts',
    phaser: 'peers/size/phaser.ts',
  })),
  ...sizes('-with-saves', (sites) => ({ gameflag: withSaveSlots(sites) })),
  ...sizes('-with-stage', () => ({ gameflag: 'games/one-stage' })),
  ...sizes('-title', () => ({ gameflag: '..' })),
  'first-frame-slow-link': slowLink,
  'sprites-10k': sprites(10),
  'sprites-50k': sprites(50),
  'sprites-mixed-10k': mixedSprites,
  'bullets-10k': bullets,
  'bullets-crowd': ratio(STEPPING, 'heaps/50k', 'bullets/50k'),
  'tenfold-sprites': tenfold(DRAWING, 'sprites/'),
  'tenfold-bullets': tenfold(STEPPING, 'bullets/'),
  'tenfold-crowd': tenfold(STEPPING, 'heaps/'),
  'tenfold-giants': tenfold(STEPPING, 'bullets/giants-'),
  'garbage-sprites': garbage('sprites/10k'),
  'garbage-mixed': garbage('mixed/10k'),
  'garbage-hits': garbage('bullets/giants-5k'),
  'garbage-movers': garbage('swarm/10k'),
  'heap-1000-jumps': heap,
  'script-check': (_, name) => scriptCheck(name),
  download: measureDownload,
  large: measureLargeProject,
};
