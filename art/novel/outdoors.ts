import { seeded } from '../pictures/paint/random.ts';
import { cableCar, cottage, type Lighting, lighting, pylon, station } from './buildings.ts';
import {
  cumulus,
  grass,
  hill,
  mountain,
  orchard,
  rainfall,
  sky,
  stars,
  type Tones,
  tree,
  WIDTH,
} from './landscape.ts';
import { type Drawing, fill, glow, gradient, oval, type Pen, placed, stroke, within } from './pen.ts';

interface Season {
  haze: string;
  rock: Tones;
  leaves: Tones;
  ground: string[];
  road: string[];
  lit: Lighting;
  fruit?: string;
}

function valleyFloor(pen: Pen, { haze, rock, leaves, ground, road, lit, fruit }: Season): void {
  const far = lighting(haze, 0.5);
  for (const peak of [
    [230, 290],
    [1380, 260],
    [1120, 330],
  ] as const)
    mountain(pen, peak, 300, [far(rock[0]), far(rock[1])], haze);
  mountain(pen, [790, 120], 480, rock, haze);
  placed(pen, 792, 130, 0.1, () => station(pen, lit));
  stroke(pen, 'M800 128Q850 400 985 520', '#3a304077', 1.5);
  placed(pen, 878, 375, 0.13, cableCar);
  hill(
    pen,
    [
      [0, 440],
      [330, 490],
      [760, 560],
      [1250, 500],
      [1600, 430],
    ],
    [far(leaves[1]), haze],
  );
  hill(
    pen,
    [
      [0, 545],
      [800, 565],
      [1600, 540],
    ],
    ground,
  );
  placed(pen, 985, 565, 0.17, () => pylon(pen, lit('#5a4a58')));
  for (const [x, scale] of [
    [640, 0.42],
    [700, 0.32],
    [905, 0.5],
    [1050, 0.36],
  ])
    placed(pen, x, 570, scale, () => cottage(pen, lit));
  fill(pen, 'M795 564C850 620 700 700 560 900H1060C900 720 890 620 810 564Z', gradient(pen, 560, 900, road));
  orchard(pen, 588, 6, leaves, haze);
  grass(pen, 770, [leaves[0], ground[0], leaves[1]]);
  tree(pen, [70, 930], 560, leaves, fruit);
  tree(pen, [1560, 950], 500, leaves, fruit);
}

export const valley: Drawing = (pen) => {
  sky(pen, 560, ['#5c9fcf', '#a5cfdc', '#fbe8bd']);
  glow(pen, 330, 90, 520, '#fff4cf', 'cc');
  valleyFloor(pen, {
    haze: '#ecdcbc',
    rock: ['#e6c3a2', '#7f7fa8'],
    leaves: ['#dcb84e', '#6f5c34'],
    ground: ['#e6c880', '#b98848'],
    road: ['#f8e9c4', '#e3bd8a'],
    lit: lighting('#ecdcbc', 0.15),
  });
};

export function wetValley(pen: Pen): void {
  valleyFloor(pen, {
    haze: '#b4c8c6',
    rock: ['#93a3b4', '#56648a'],
    leaves: ['#8fba5c', '#24504a'],
    ground: ['#94ac72', '#46644a'],
    road: ['#dfe8dc', '#7f93a2'],
    lit: lighting('#6f86a0', 0.25),
    fruit: '#6b2f78',
  });
}

export const rain: Drawing = (pen) => {
  sky(pen, 560, ['#3d4a6c', '#8095ae', '#f2e6c2']);
  wetValley(pen);
  for (const [x, y] of [
    [800, 130],
    [420, 110],
    [1200, 120],
    [60, 60],
    [1560, 50],
    [760, 10],
  ])
    cumulus(pen, [x, y], 340, ['#a9b6ce', '#4c587c']);
  rainfall(pen, 0, WIDTH, 90, 1300);
};

export const cable: Drawing = (pen) => {
  const haze = '#f0dcc0';
  sky(pen, 520, ['#5590c8', '#a9c8dc', '#ffe2b0']);
  glow(pen, 160, 300, 560, '#fff0c0', 'cc');
  for (const peak of [
    [120, 380],
    [480, 340],
    [860, 370],
  ] as const)
    mountain(pen, peak, 220, ['#e0cdc4', '#a5a8c6'], haze);
  const plain = hill(
    pen,
    [
      [0, 560],
      [700, 545],
      [1600, 570],
    ],
    [haze, '#dcb870', '#b08a4c'],
  );
  within(pen, plain, () => {
    const random = seeded(5);
    for (let row = 0; row < 7; row++) {
      const [y, depth] = [575 + row * row * 5 + row * 16, 18 + row * 9];
      for (let x = -150; x < 1300; x += depth * 4.4) {
        const color = ['#c9a04c66', '#f6e0a066', '#9a8f4a66'][Math.floor(random() * 3)];
        fill(pen, `M${x} ${y}h${depth * 4.2}l${-depth} ${depth}h${-depth * 4.2}Z`, color);
        for (let each = random() < 0.6 ? 0 : 21; each < 21; each++) {
          const down = (0.2 + Math.floor(each / 7) * 0.3) * depth;
          fill(
            pen,
            oval(x + ((each % 7) + 0.6) * depth * 0.56 - down, y + down, depth * 0.12, depth * 0.09),
            '#6f5434aa',
          );
        }
      }
    }
    stroke(pen, 'M520 556C300 620 700 660 420 740S300 860 160 920', '#faeed2', 9);
  });
  mountain(pen, [1480, 40], 860, ['#d9ac8a', '#6c6a98'], '#9a8494');
  hill(
    pen,
    [
      [820, 900],
      [1150, 730],
      [1380, 640],
      [1600, 430],
    ],
    ['#6a5a78', '#3e3c58'],
    0.22,
  );
  placed(pen, 1330, 690, 1.85, () => pylon(pen, '#3a3040'));
  stroke(pen, 'M0 350Q800 290 1250 135L1600 10M0 420Q900 330 1410 135L1600 50', '#3a3040', 3.5);
  placed(pen, 860, 240, 1.15, cableCar, 3);
};

interface Hour {
  haze: string;
  rock: Tones;
  ground: string[];
  lit: Lighting;
}

function mountaintop(pen: Pen, { haze, rock, ground, lit }: Hour): void {
  const far = lighting(haze, 0.5);
  for (const peak of [
    [60, 520],
    [400, 500],
    [1130, 530],
    [1500, 490],
  ] as const)
    mountain(pen, peak, 200, [far(rock[0]), far(rock[1])], haze);
  for (const peak of [
    [220, 570],
    [1340, 580],
  ] as const)
    mountain(pen, peak, 280, rock, haze);
  hill(
    pen,
    [
      [0, 830],
      [300, 730],
      [520, 622],
      [800, 606],
      [1090, 624],
      [1320, 740],
      [1600, 810],
    ],
    ground,
    0.12,
  );
  stroke(
    pen,
    'M330 722v-56L430 612L520 574v50M430 612v58M330 692L430 640L520 598M1090 626v-52l100 46l100 52v56M1190 620v56M1090 598l200 100',
    lit('#4a3c48'),
    5,
  );
  placed(pen, 790, 622, 1.05, () => station(pen, lit));
  const random = seeded(11);
  for (let step = 0; step < 7; step++)
    fill(
      pen,
      oval(
        742 + Math.sin(step * 0.8) * 40,
        650 + step * step * 4 + step * 16,
        30 + step * 10,
        6 + step * 2.4,
      ),
      lit('#c9b6a8'),
    );
  for (let count = 0; count < 26; count++) {
    const [side, near] = [count % 2 ? 1 : -1, count / 26];
    placed(
      pen,
      790 + side * (170 + random() * (150 + near * 650)),
      665 + near * 240,
      0.3 + near * (0.4 + random()),
      () => {
        fill(pen, 'M-60 0L-44-34L-6-52L38-36L62 0Q0 12-60 0Z', lit('#5f5670'));
        fill(pen, 'M-60 0L-44-34L-6-52L8-26L-14 4Z', lit('#b8a19c'));
      },
    );
  }
  grass(pen, 830, [lit('#b8a862'), lit('#77784e')]);
}

export const summit: Drawing = (pen) => {
  sky(pen, 640, ['#3f5c9e', '#8c8cc0', '#f0b0a0', '#ffd894']);
  glow(pen, 230, 520, 520, '#ffe2a0', 'dd');
  fill(pen, oval(230, 500, 36), '#fff6d8');
  mountaintop(pen, {
    haze: '#e8b4a4',
    rock: ['#d8988c', '#6c5f96'],
    ground: ['#b0946a', '#54485c'],
    lit: lighting('#c8705a', 0.14),
  });
};

export const night: Drawing = (pen) => {
  sky(pen, 660, ['#0b1030', '#1a2456', '#3c4f86']);
  stars(pen);
  mountaintop(pen, {
    haze: '#33437a',
    rock: ['#46588e', '#1a2250'],
    ground: ['#2f3a62', '#12162e'],
    lit: lighting('#161e4a', 0.68),
  });
  glow(pen, 740, 660, 210, '#ffc266', '30');
};

export const dawn: Drawing = (pen) => {
  sky(pen, 640, ['#6aa6d4', '#b4d6e0', '#fbdcd0', '#fff0c4']);
  glow(pen, 1250, 560, 560, '#fffbe0', 'ee');
  mountaintop(pen, {
    haze: '#f4e2dc',
    rock: ['#b4b2d4', '#e8b8b0'],
    ground: ['#b4b488', '#66748a'],
    lit: lighting('#c8cce8', 0.16),
  });
};
