import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps, type Ramp } from './paint/colour.ts';
import { type Picture, strip, type Gallery } from './paint/picture.ts';
import { box, oval, placed, star, union, within } from './paint/shapes.ts';

function mine(p: Picture, frame: number): void {
  for (let i = 0; i < 8; i++)
    p.fill(placed(box(0, -1, 9.8, 2), 11, 11, 1, (i * Math.PI) / 4), frame ? c.gold : c.silver);
  p.outline().part((q) => q.ball(11, 11, 7, 7, frame ? ramps.red : [c.storm, c.slate, c.silver]));
  p.part((q) => q.ball(11, 11, 2.8, 2.8, frame ? [c.gold, c.lemon, c.white] : ramps.red));
}

function barrel(p: Picture, frame: number): void {
  const top = 2 + frame;
  const body = within(oval(10, top + 8, 7.4, 9.5), box(0, top + 1, 20, 14));
  p.fill(body, ramps.tan, 2).fill(within(body, union(box(7, 0, 1, 20), box(12, 0, 1, 20))), c.wood);
  for (const y of [4, 12]) p.fill(within(body, box(0, top + y, 20, 1)), (x) => (x < 9 ? c.silver : c.slate));
  p.fill(oval(10, top + 1.5, 6, 2), ramps.wood).patch(
    7,
    top + 5,
    '...r.. ..rr.. .rrrr. rrggrr rglgrr .rllr.',
    { r: c.red, g: c.gold, l: c.lemon },
  );
  p.outline()
    .dash(1 + frame, 17, 5, c.foam)
    .dash(5, 18, 10, c.white)
    .dash(14 - frame, 17, 5, c.foam);
}

function heart(p: Picture, ramp: Ramp, small = false): void {
  const rows = small
    ? '.ll....bb. lwlb..bbbs llbbbbbbbs bbbbbbbbbs .bbbbbbbs. ..bbbbbs.. ...bbbs... ....ss....'
    : '.lll....bbb. llwlb..bbbbs lwlbbbbbbbbs llbbbbbbbbbs bbbbbbbbbbss .bbbbbbbbss. ..bbbbbbss.. ...bbbbss... ....bsss.... .....ss.....';
  p.patch(small ? 2 : 1, small ? 3 : 2, rows, {
    s: ramp[0],
    b: ramp[1],
    l: ramp[2],
    w: ramp === ramps.red ? c.white : ramp[2],
  }).outline();
}

function shot(p: Picture, frame: number): void {
  const mid = p.width / 2;
  p.fill(oval(mid, mid, mid - 1), c.pink)
    .fill(oval(mid, mid, mid * (frame ? 0.54 : 0.38)), c.white)
    .outline();
}

export function items(): Gallery {
  return {
    // Placed pixel by pixel: at this size the shared outline's flukes would merge.
    anchor: strip(20, 20, 1, (p) =>
      p
        .patch(
          1,
          1,
          `
      .........wwwww....
      ..........wssss...
      ...........ssssw..
      ...........g.gssw.
      ......ll......gss.
      ......lo.......wss
      .www..lo.......wss
      ws.sg.lo.......wss
      w...wwlowwwwwwwsss
      s...gglogggggggssg
      sg.gg.lo.......ssg
      .ggg..lo.......ssg
      ......lo.......ssg
      ......oo......wsg.
      ...........w.wssg.
      ...........wsssg..
      ..........wsssg...
      .........sgggg....`,
          { w: c.white, s: c.silver, g: c.grey, l: c.gold, o: c.orange },
        )
        .outline(),
    ),
    link: strip(8, 6, 1, (p) =>
      p.patch(1, 1, '.wwws. w....s s....g .sggg.', { w: c.white, s: c.silver, g: c.grey }).outline(),
    ),
    mine: strip(22, 22, 2, mine),
    barrel: strip(20, 20, 2, barrel),
    shot: strip(10, 10, 2, shot),
    orb: strip(16, 16, 2, shot),
    dart: strip(14, 6, 1, (p) =>
      p
        .patch(1, 1, 'pp...ppppp.. .pppwwwwwwpp .pppwwwwwwpp pp...ppppp..', {
          p: c.pink,
          w: c.white,
        })
        .outline(),
    ),
    coin: strip(12, 12, 4, (p, frame) => {
      p.fill(oval(6, 6, [5, 3.6, 1.4, 3.6][frame]!, 5), ramps.gold);
      if (frame !== 2) p.rect(frame === 3 ? 6 : 5, 4, frame ? 1 : 2, 4, c.orange).dot(4, 3, c.white);
      p.outline(c.bark);
    }),
    heart: strip(14, 14, 2, (p, frame) => {
      heart(p, ramps.red, frame === 1);
      p.outline(c.white);
    }),
    life: strip(14, 14, 2, (p, frame) => heart(p, frame ? ramps.iron : ramps.red)),
    star: strip(16, 16, 4, (p, frame, sway) => {
      p.fill(star(8, 8.6, 8, 4, 5, sway * 0.2), frame % 2 ? [c.gold, c.lemon, c.white] : ramps.gold);
      p.patch(6, 6, '.w. www .w.', { w: c.white }).outline();
    }),
    plank: strip(10, 6, 1, (p) =>
      p.patch(1, 1, 'ttttttt. wbwwwttt .wwbbww. bbbbbbb.', { t: c.sand, w: c.tan, b: c.wood }).outline(),
    ),
    shell: strip(6, 6, 1, (p) =>
      p.patch(1, 1, '.ww. wpwp wpsc .sc.', { w: c.white, p: c.peach, s: c.sand, c: c.coral }).outline(),
    ),
  };
}
