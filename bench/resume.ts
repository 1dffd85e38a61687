// How large a save is after a five-minute fight, and how fast it resumes: npx tsx bench/resume.ts

import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { takeSnapshot } from '../runtime/runner/snapshot.ts';
import { parseJson } from '../runtime/stages/json.ts';
import { readRecord, snapshotOf, writeRecord } from '../saves/record.ts';
import { steer } from '../tests/shooter-bot.ts';
import { createNodeHost, type NodeHost } from '../tools/headless/node-host.ts';
import { startArray } from '../tools/headless/start-array.ts';
import { loadProject } from '../tools/project/load-project.ts';
import { TestGame } from '../tools/testing/test-game.ts';

const FRAMES = 5 * 60 * 60;
const STAGE = '02-reef';
const RUNS = 5;
const thumbnail = `data:image/jpeg;base64,${randomBytes(3750).toString('base64')}`;

const { root, project } = await loadProject(path.resolve(import.meta.dirname, '..'));

/** Plays the stage's waves over and over, with enough lives that the bot never loses. */
function endlessHost(): NodeHost {
  const host = createNodeHost(root);
  async function read(file: string): Promise<Uint8Array> {
    const bytes = await host.read(file);
    if (file !== `stages/anchor/${STAGE}.json`) return bytes;
    const stage = parseJson(file, bytes).value as { timeline: object[] };
    const waves = stage.timeline.filter((step) => !('until' in step));
    const hearts = { spawn: 'heart', x: -420, y: 90, count: 7, dy: 38 };
    const timeline = [{ repeat: 100, do: waves.flatMap((step) => ('wait' in step ? [step, hearts] : step)) }];
    return new TextEncoder().encode(JSON.stringify({ ...stage, timeline }));
  }
  return { ...host, read };
}

function byKeys(game: TestGame): void {
  game.hold(...steer(game));
}

const hand = { x: 0, y: 0 };

/** Leads the ship where the bot would steer it, circling so that both coordinates change on most frames. */
function byPointer(game: TestGame): void {
  const held = steer(game);
  const ship = game.pool('ship');
  const lead = (less: string, more: string): number => 30 * (+held.includes(more) - +held.includes(less));
  hand.x += (ship.x[0] + lead('left', 'right') - hand.x) / 4;
  hand.y += (ship.y[0] + lead('up', 'down') - hand.y) / 4;
  const angle = game.frame / 2;
  game.point(hand.x + 12 * Math.cos(angle), hand.y + 12 * Math.sin(angle), held.includes('confirm'));
}

for (const [name, control] of Object.entries({ keys: byKeys, pointer: byPointer })) {
  const game = new TestGame(project, endlessHost());
  await game.driver.load({ gameflag: startArray(project, { screen: 'anchor', stage: STAGE }) });
  let enemies = 0;
  for (let frame = 0; frame < FRAMES; frame++) {
    control(game);
    await game.step();
    enemies += game.pool('enemies').count;
  }
  if (game.frame !== FRAMES || game.flags.life === 0 || game.flags.won)
    throw new Error(`the fight by ${name} did not last: frame ${game.frame}, life ${game.flags.life}`);

  const summary = { place: STAGE, playTime: FRAMES, savedAt: Date.now(), thumbnail };
  const bytes = new TextEncoder().encode(writeRecord(project, takeSnapshot(game.driver), summary));
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const loaded = new TestGame(project, endlessHost());
    const start = performance.now();
    await loaded.driver.load(snapshotOf(project, readRecord(project, name, bytes)));
    times.push(performance.now() - start);
    if (loaded.hash() !== game.hash()) throw new Error(`the fight by ${name} did not resume on its frame`);
  }
  const median = times.toSorted((a, b) => a - b)[RUNS >> 1];
  console.log(
    `${name}: ${(bytes.length / 1000).toFixed(1)} kB, resumed in ${median.toFixed(0)} ms, ` +
      `${((FRAMES * 1000) / 60 / median).toFixed(0)} times real time ` +
      `(${(enemies / FRAMES).toFixed(0)} enemies on average, score ${game.flags.score})`,
  );
}
