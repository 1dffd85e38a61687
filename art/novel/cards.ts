// The pictures for the title and the endings, and the icon.

import { CLOUD, cloud } from './cloud.ts';
import { rainfall, sky, tree } from './landscape.ts';
import { cable, dawn, summit, wetValley } from './outdoors.ts';
import { box, type Drawing, fill, glow, gradient, oval, placed, stroke } from './pen.ts';

export const title: Drawing = (pen) => {
  summit(pen);
  placed(pen, 965, 440, 0.27, () => cloud(pen, CLOUD.happy));
};

export const present: Drawing = (pen) => {
  cable(pen);
  placed(pen, 1130, 330, 0.5, () => cloud(pen, { ...CLOUD.calm, gloom: 0.35, gaze: [-8, 6] }));
};

/** The scarf, left on the rail under an empty sky. */
export const clear: Drawing = (pen) => {
  placed(pen, -1500, -620, 2, dawn);
  placed(pen, 880, 618, 0.62, () => {
    for (const [path, color] of [
      ['M-6 0Q30 110 120 190', '#a83c38'],
      ['M0 0Q110 10 180 70T340 80', '#cf4f3c'],
    ]) {
      pen.lineCap = 'butt';
      stroke(pen, path, color, 54);
      pen.setLineDash([14, 46]);
      stroke(pen, path, '#f0dcae', 54);
      pen.setLineDash([]);
    }
    fill(pen, oval(0, 0, 38, 34), '#cf4f3c');
  });
};

export const vacancy: Drawing = (pen) => {
  sky(pen, 560, ['#5c9fcf', '#a5cfdc', '#fbe8bd']);
  wetValley(pen);
  glow(pen, 300, 100, 900, '#fff0b8', '77');
  ['#e8605c', '#f0b050', '#f0e878', '#70c888', '#6c94e0'].forEach((color, band) =>
    stroke(
      pen,
      `M${330 + band * 14} 560a${470 - band * 14} ${470 - band * 14} 0 0 1 ${940 - band * 28} 0`,
      gradient(pen, 90, 560, [`${color}66`, `${color}00`]),
      14,
    ),
  );
  tree(pen, [800, 860], 330, ['#a8d060', '#2c5c48'], '#6b2f78');
  rainfall(pen, 690, 920, 340, 150);
  placed(pen, 800, 270, 0.56, () => cloud(pen, CLOUD.happy));
};

export const icon: Drawing = (pen) => {
  fill(pen, box(0, 0, 512, 512), gradient(pen, 0, 512, ['#3f5c9e', '#8c8cc0', '#f0b0a0']));
  placed(pen, 256, 226, 0.74, () => cloud(pen, CLOUD.happy));
};
