import { palette as c } from "../../screens/_shared/palette.ts";
import { ramps, type Ramp } from "./paint/colour.ts";
import { type Picture, strip, type Gallery } from "./paint/picture.ts";
import { seeded } from "./paint/random.ts";
import { hoop, limb, oval, star, within } from "./paint/shapes.ts";

const fire: Ramp[] = [
  [c.gold, c.lemon, c.white],
  ramps.gold,
  [c.red, c.orange, c.gold],
  [c.storm, c.red, c.orange],
  [c.storm, c.slate, c.grey],
  ramps.stone,
];

function blast(p: Picture, frame: number): void {
  if (frame < 2) {
    const r = 17 + frame * 13;
    p.fill(star(32, 32, r, r * 0.5, 8, frame * 0.39), c.lemon)
      .fill(oval(32, 32, r * 0.52), c.white)
      .outline(c.gold);
    return;
  }
  const age = frame - 2;
  const random = seeded(5);
  if (age < 2) p.fill(hoop(32, 32, 29 + age * 3, 29 + age * 3, 2 - age), c.white);
  for (let i = 0; i < 9; i++) {
    const angle = i * 0.7 + random() * 0.3;
    const reach = [14, 17, 19, 21, 23, 25][age]! * (0.85 + random() * 0.2);
    const r = [10, 11, 10, 8.5, 6, 3][age]! * (0.8 + random() * 0.3);
    p.part(
      (q) =>
        q.ball(
          32 + Math.cos(angle) * reach,
          32 + Math.sin(angle) * reach - age * 0.5,
          r,
          r,
          fire[age]!,
        ),
      [c.orange, c.red, c.wine, c.night, c.night, c.storm][age],
    );
  }
  if (age > 3) return;
  const core = [15, 14, 11, 5][age]!;
  p.ball(32, 32, core, core, fire[age - 1] ?? [c.lemon, c.white, c.white]);
}

function splash(p: Picture, frame: number): void {
  const r = 5 + frame * 1.7;
  p.fill(
    within(
      hoop(12, 17, r, r * 0.45, frame < 3 ? 1.7 : 1),
      (x) => frame < 4 || Math.floor(x) % 4 > 1,
    ),
    c.foam,
  );
  for (let i = -2; i <= 2; i++) {
    const x = 12 + i * (1.8 + frame * 0.8);
    const y = 17 - [7, 13, 15, 12, 7][frame]! * (1 - Math.abs(i) * 0.2);
    if (frame < 2) p.fill(limb(2, 0.9, 12 + i * 1.5, 16, x, y), ramps.ice);
    else p.fill(oval(x, y, 2.8 - frame * 0.45), ramps.ice);
  }
  if (frame === 2) p.fill(limb(2.5, 1, 12, 16, 12, 9), ramps.ice);
}

export function effects(): Gallery {
  const sparks = [
    "..ww.. .wwww. wwwwww wwwwww .wwww. ..ww..",
    ". ..ww .wwww .wwww ..ww",
    ". . ..ww ..ww",
    ". . ..w",
  ];
  const wakes = [
    ". ...wwww ..wwwwwwww .wwwwwwwwwf .fwwwfwwwff ..fff.fff",
    ". ..www..ww .ww.fwwffw .wf..ff..ww ..ff..f.ff ....ff",
    ". ..ff...f .f......ff f..........f .f...f...f ...ff..f",
    ". ...f .........f f ...........f ..f....f",
  ];
  return {
    blast: strip(64, 64, 8, blast),
    splash: strip(24, 24, 5, splash),
    // Pure white, so that a tint comes out exactly.
    spark: strip(6, 6, 4, (p, frame) => p.patch(0, 0, sparks[frame]!, { w: 0xffffff })),
    wake: strip(12, 8, 4, (p, frame) => p.patch(0, 1, wakes[frame]!, { w: c.white, f: c.foam })),
    shadow: strip(28, 10, 1, (p) =>
      p.each((x, y) => {
        if (oval(14, 5, 10.5, 3.2)(x + 0.5, y + 0.5)) p.dot(x, y, c.ink, 85);
        else if (hoop(14, 5, 14, 5, 1.2)(x + 0.5, y + 0.5)) p.dot(x, y, c.ink, 45);
      }),
    ),
  };
}
