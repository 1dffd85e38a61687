// How `gameflag solve` scales: `npx tsx bench/solve.ts`. Each figure is one run in a process of its own, from
// reading the project to the report, on a generated RPG and on a tenth of it.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeGeneratedRpg } from '../tests/generated-rpg.ts';
import { loadProject } from '../tools/project/load-project.ts';
import { USUAL_LIMITS } from '../tools/solve/graph/budget.ts';
import { solveProject } from '../tools/solve/solve-project.ts';

const QUESTS = [4, 40];

interface Measured {
  verdict: string;
  doubt?: string;
  seconds: number;
  megabytes: number;
}

async function solveHere(root: string, search: string): Promise<Measured> {
  const only = search === 'plain' ? search : undefined;
  const { verdict, doubt } = await solveProject(await loadProject(root), { ...USUAL_LIMITS, only });
  return {
    verdict,
    doubt: doubt?.reason,
    seconds: process.uptime(),
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
}

function measure(label: string, root: string, search: string): Measured {
  const printed = execFileSync(process.execPath, [...process.execArgv, import.meta.filename, root, search]);
  const measured: Measured = JSON.parse(String(printed));
  const { verdict, doubt, seconds, megabytes } = measured;
  console.log(
    `  ${label.padEnd(22)}${verdict.padEnd(9)}${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB${doubt ? `; ${doubt}` : ''}`,
  );
  return measured;
}

async function measureSize(quests: number, hasFault: boolean): Promise<Measured> {
  const root = mkdtempSync(path.join(tmpdir(), 'gameflag-solve-'));
  try {
    const { maps, onceEvents } = await writeGeneratedRpg(root, quests, hasFault);
    console.log(
      `${maps} maps, ${onceEvents} once events, ${quests} quests${hasFault ? ', with a late fault' : ''}`,
    );
    const measured = measure('solve', root, 'any');
    if (measured.verdict !== (hasFault ? 'stuck' : 'proved') || measured.doubt) process.exitCode = 1;
    if (!hasFault) measure('the plain search', root, 'plain');
    return measured;
  } finally {
    rmSync(root, { recursive: true });
  }
}

const [root, search] = process.argv.slice(2);
if (root) console.log(JSON.stringify(await solveHere(root, search)));
else
  for (const hasFault of [false, true]) {
    const small = await measureSize(QUESTS[0], hasFault);
    const large = await measureSize(QUESTS[1], hasFault);
    const times = (key: 'seconds' | 'megabytes'): string => (large[key] / small[key]).toFixed(1);
    console.log(
      `Ten times the size takes ${times('seconds')} times as long, and ${times('megabytes')} times the memory.\n`,
    );
  }
