// Inside the station: a stove, a wall of logbooks, and two of everything else.

import { seeded } from '../pictures/paint/random.ts';
import { HEIGHT, mountain, SHEET, WIDTH } from './landscape.ts';
import {
  blend,
  box,
  type Drawing,
  fill,
  glow,
  gradient,
  oval,
  type Pen,
  placed,
  stroke,
  within,
} from './pen.ts';

const SPINES = ['#8e3a34', '#35585c', '#a8763c', '#4a4468', '#6f3040'];

function shelves(pen: Pen): void {
  const random = seeded(2);
  fill(pen, box(20, 60, 480, 680), '#3a2420');
  for (let shelf = 0; shelf < 6; shelf++) {
    const y = 170 + shelf * 110;
    for (let book = 0; book < 20; book++) {
      const [x, tall] = [40 + book * 22.3, 76 + random() * 12];
      fill(
        pen,
        box(x, y - tall, 20, tall),
        blend(SPINES[(shelf * 2 + Math.floor(book / 7)) % 5], '#e0b070', random() * 0.25),
      );
      fill(pen, box(x + 4, y - 60, 12, 15), '#e8d4a4');
      fill(pen, box(x, y - 18, 20, 3), '#d0a050');
    }
    fill(pen, box(20, y, 480, 14), '#8a5a38');
  }
  stroke(pen, box(20, 60, 480, 680), '#764a30', 18);
}

function window(pen: Pen): void {
  const pane = box(640, 170, 320, 300);
  within(pen, pane, () => {
    fill(pen, pane, gradient(pen, 170, 440, ['#27306a', '#6a5c9c', '#f0a080']));
    mountain(pen, [720, 370], 130, ['#6c5f96', '#3c3c70'], '#55508a');
    mountain(pen, [900, 350], 150, ['#6c5f96', '#3c3c70'], '#55508a');
    fill(pen, oval(700, 220, 2.5) + oval(880, 250, 2) + oval(915, 205, 2.5), '#ffffff');
  });
  stroke(pen, `${pane}M800 170v300M640 310h320M615 480h370`, '#ead6b0', 13);
  for (const [x, way] of [
    [600, 1],
    [1000, -1],
  ]) {
    fill(pen, `M${x} 140h${way * 95}q${way * -10} 170 ${way * -62} 240l${way * 14} 120H${x}Z`, '#a8443c');
    stroke(
      pen,
      `M${x + way * 30} 146q0 140 ${way * -14} 230M${x + way * 62} 146q${way * -6} 140 ${way * -38} 230`,
      '#7e3034',
      5,
    );
  }
  stroke(pen, 'M584 140h432', '#3a2420', 9);
}

function stove(pen: Pen): void {
  fill(pen, box(1335, 0, 50, 520), '#2e2830');
  fill(pen, box(1340, 0, 10, 520), '#4c4450');
  fill(pen, 'M1260 510h200v220l14 50h-26l-20-40h-136l-20 40h-26l14-50Z', '#2e2830');
  stroke(pen, 'M1250 510h220', '#4c4450', 16);
  fill(pen, box(1300, 580, 120, 100), gradient(pen, 580, 680, ['#d8502c', '#ffd870']));
  stroke(pen, 'M1330 580v100m30 0v-100m30 0v100', '#2e2830', 7);
  fill(pen, 'M1262 502q-6-56 34-56t34 56ZM1266 484l-28-26l8-4l26 14Z', '#d08a4c');
  stroke(pen, 'M1274 454q22-44 44 0', '#2e2830', 5);
  glow(pen, 1360, 650, 340, '#ff9040', '66');
}

function mug(pen: Pen, color: string): void {
  stroke(pen, 'M17-32q22 0 14 17q-4 7-14 6', color, 6);
  fill(pen, 'M-19-40h38v32q0 8-8 8h-22q-8 0-8-8Z', color);
  fill(pen, box(-19, -31, 38, 5), '#fff6e0aa');
  fill(pen, oval(0, -40, 19, 4), '#6a4028');
  stroke(pen, 'M-3-50q-10-12 0-22t0-22', '#ffffff44', 5);
}

export const room: Drawing = (pen) => {
  const random = seeded(9);
  for (let x = 0; x < WIDTH; x += 64) {
    fill(pen, box(x, 0, 64, 740), blend('#a8744a', '#84563c', random()));
    stroke(pen, `M${x} 0V740`, '#5c3a2c', 3);
  }
  fill(pen, box(0, 730, WIDTH, 170), gradient(pen, 730, HEIGHT, ['#5c3a2c', '#7c5034']));
  for (let x = -900; x < 2500; x += 150) stroke(pen, `M${800 + (x - 800) * 0.6} 732L${x} 900`, '#40281f', 3);
  fill(pen, oval(800, 850, 470, 75), '#35585c');
  stroke(pen, oval(800, 850, 430, 60), '#d0a050', 6);
  fill(pen, box(0, 0, WIDTH, 44), '#4a2e24');
  shelves(pen);
  window(pen);
  for (const [x, y, radius] of [
    [1130, 230, 52],
    [1240, 310, 36],
    [1120, 380, 36],
  ]) {
    fill(pen, oval(x, y, radius), '#f6ead0');
    stroke(pen, oval(x, y, radius), '#c8963c', 9);
    stroke(
      pen,
      `M${x} ${y}l${radius * (random() - 0.5)} ${-radius * 0.65}M${x} ${y}l${radius * 0.4} 6`,
      '#3a2420',
      3.5,
    );
  }
  stove(pen);
  for (const [x, way] of [
    [545, 1],
    [1055, -1],
  ])
    stroke(pen, `M${x} 520l${way * 10} 320m0-130h${way * 100}v130M${x} 570h${way * 16}`, '#4a2a20', 16);
  stroke(pen, 'M660 650v200m280 0v-200', '#4a2a20', 20);
  fill(pen, 'M640 600h320l46 40v60H594v-60Z', '#f0dfba');
  fill(pen, box(594, 640, 412, 60), '#cdb594');
  stroke(pen, 'M598 684h404', '#a8443c', 6);
  placed(pen, 700, 626, 1, () => mug(pen, '#35707c'));
  placed(pen, 895, 626, 1, () => mug(pen, '#b8483c'));
  fill(pen, 'M774 624l14-34h24l14 34Z', '#c8963c');
  fill(pen, 'M788 590q-24-30 2-62v-20h20v20q26 32 2 62Z', '#fff2c0');
  glow(pen, 800, 560, 380, '#ffd080', '77');
  const corners = pen.createRadialGradient(800, 500, 380, 800, 500, 1000);
  corners.addColorStop(0, '#1c102800');
  corners.addColorStop(1, '#1c1028bb');
  fill(pen, SHEET, corners);
};
