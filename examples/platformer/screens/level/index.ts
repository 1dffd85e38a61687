import {
  createCamera,
  createTileMap,
  defineScreen,
  int,
  overlaps,
  ref,
  stateMachine,
  tileMapFile,
  type Area,
} from 'gameflag';
import * as z from 'zod';
import { createBeetle, moveBeetle } from './beetle.ts';
import { createHero, moveHero } from './hero.ts';

const BOUNCE_SPEED = 4;
const PAUSE_FRAMES = 40;
const LABEL = { size: 10, shadow: '#2b2140' };

export default defineScreen({
  flags: { coins: int({ min: 0, max: 999 }) },
  stage: z.object({
    title: z.string(),
    sky: z.string().regex(/^#[0-9a-f]{6}$/),
    map: tileMapFile(),
    next: ref.stage('level').optional().describe('Without one, the game ends here.'),
  }),
  assets: {
    hero: { file: 'art/hero.png', grid: [16, 16], ticks: 5 },
    beetle: { file: 'art/beetle.png', grid: [16, 16], ticks: 10 },
    coin: { file: 'art/coin.png', grid: [16, 16], ticks: 8 },
    goal: { file: 'art/goal.png', grid: [16, 16], ticks: 10 },
    hop: 'sound/hop.wav',
    ding: 'sound/ding.wav',
    ouch: 'sound/ouch.wav',
    fanfare: 'sound/fanfare.wav',
  },
  touchControls: ['confirm'],

  main({ flags, stage, stageName, stageError, input, sound, jump, width, height }) {
    const map = createTileMap(stage.map);
    const placed = (type: string): Area[] => map.objects.filter((object) => object.type === type);
    const [start] = placed('start');
    const [goal] = placed('goal');
    if (!start || !goal) throw stageError(['map'], 'the map needs a "start" and a "goal" object');

    const hero = createHero(start);
    const beetles = new Set(placed('beetle').map(createBeetle));
    const coins = new Set(placed('coin'));
    const bounds = { x: 0, y: 0, width: map.width, height: map.height };
    const camera = createCamera({ width, height, bounds, start: hero, catchUp: 0.15 });
    const last = { x: hero.x, y: hero.y };
    // Banked at the goal, so that dying cannot earn the same coin twice.
    let gathered = 0;

    function play(): void {
      moveHero(hero, input, map, () => sound('hop'));
      for (const coin of coins) {
        if (!overlaps(hero, coin)) continue;
        coins.delete(coin);
        gathered++;
        sound('ding');
      }
      const column = Math.floor((hero.x + hero.width / 2) / map.tileWidth);
      const row = Math.floor((hero.y + hero.height / 2) / map.tileHeight);
      let hurt = map.propertiesAt(column, row).hurts || hero.y > map.height;
      for (const beetle of beetles) {
        moveBeetle(beetle, map);
        if (!overlaps(hero, beetle)) continue;
        if (hero.y > last.y) {
          beetles.delete(beetle);
          hero.vy = -BOUNCE_SPEED;
          sound('hop', { pitch: 0.6 });
        } else hurt = true;
      }
      if (hurt) scene.change('hurt');
      else if (overlaps(hero, goal)) scene.change('won');
    }

    const scene = stateMachine({
      playing: { update: play },
      hurt: {
        enter() {
          sound('ouch');
          camera.shake(4);
        },
        update() {
          if (scene.frame === PAUSE_FRAMES) jump('level', stageName);
        },
      },
      won: {
        enter: () => sound('fanfare'),
        update() {
          if (scene.frame !== PAUSE_FRAMES) return;
          flags.coins += gathered;
          gathered = 0;
          jump(stage.next ? 'level' : 'ending', stage.next, { fade: true });
        },
      },
    });

    return {
      update() {
        last.x = hero.x;
        last.y = hero.y;
        scene.update();
        camera.update(hero);
      },
      draw(g) {
        g.clear(stage.sky);
        map.draw(g, camera);
        g.sprite('goal', goal.x + 8, goal.y + 8);
        for (const coin of coins) g.sprite('coin', coin.x + 8, coin.y + 8);
        for (const { x, y, vx } of beetles) g.sprite('beetle', x + 6, y, { flipX: vx < 0 });
        // Smoothed as the camera is, or the hero would judder on a fast display.
        g.sprite('hero', g.smooth(last.x, hero.x) + 5, g.smooth(last.y, hero.y) + 6, {
          frame: hero.sinceGround > 0 ? 1 : hero.vx === 0 ? 0 : undefined,
          flipX: hero.facesLeft,
          flipY: scene.current === 'hurt',
        });
        g.hud();
        g.text(`${stage.title}   Coins ${flags.coins + gathered}`, 6, 4, LABEL);
        if (last.x === start.x) g.text(`Hold ${g.binding('confirm')} to hop high`, 6, 18, LABEL);
      },
    };
  },
});
