import { house } from '../../elements/buildings';
import { cloudSheet } from '../../elements/clouds';
import { hill, path, scatter, shadow } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { glow, sky, sun } from '../../elements/sky';
import { fir } from '../../elements/trees';
import type { Easel } from '../../studio/easel';
import { series } from '../../studio/geometry';
import { EVENING_CLOUD } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const winterCabin: Scene = {
  key: 'winter-cabin',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const drifts = '#4c60a4 #8494cc #c8c0e0 #ffe0d4 #fff4e4';
    const spruce = '#0c1434 #142c4c #285460 #6c8478';
    sky(easel, 600, '#2c3c84 #7474b4 #eca8b0 #ffd8a8');
    cloudSheet(easel, [-80, 440], EVENING_CLOUD, 0.42);
    sun(easel, [370, 470], 26, '#ffcc9c');
    mountains(easel, {
      base: 630,
      peaks: [
        [660, 320, 380],
        [120, 200, 300],
      ],
      rock: '#4c5494 #7c74a8 #dc9c9c',
      snow: [drifts, 60],
      mist: ['#dcb8cc', 0.8],
    });
    const far = hill(easel, { crest: [600, 625, 635, 615, 590], ramp: drifts });
    scatter(easel, far, 660, 120, (at) =>
      fir(easel, at, chance.between(35, 69), '#4c5890 #7c80b0 #c4a8c0'),
    );
    hill(easel, { crest: [690, 670, 700, 715, 680], ramp: drifts, depth: 240 });
    for (const [x, y, height] of [
      [690, 725, 300],
      [600, 705, 210],
      [290, 715, 230],
    ] as const) {
      fir(easel, [x, y], height, spruce, drifts);
    }
    series(26, (share) =>
      glow(
        easel,
        [545 + share * 70 + Math.sin(share * 7) * 16, 625 - share * 190],
        12 + share * 34,
        '#f4e4ec',
        0.5 - share * 0.35,
      ),
    );
    house(easel, [500, 762], 118, { walls: '#2c1828 #6c3430 #c46c3c', roof: drifts, lamps: true });
    hill(easel, { crest: [770, 790, 762, 772, 800, 760], ramp: drifts, depth: 260 });
    glow(easel, [500, 785], 190, '#ffc468', 0.7, 0.25);
    path(
      easel,
      [
        [550, 774],
        [580, 810],
        [480, 890],
        [520, 1030],
      ],
      170,
      '#4c60a4 #8494cc #c8b8d8',
    );
    for (const [x, y, height] of [
      [850, 860, 560],
      [190, 880, 620],
      [30, 980, 860],
      [985, 1010, 760],
    ] as const) {
      shadow(easel, [x, y], height * 0.36, '#3c4890');
      fir(easel, [x, y], height, spruce, drifts);
    }
    series(320, () => {
      const size = 0.8 + chance.next() ** 4 * 3;
      easel.dab([chance.between(0, 1000), chance.between(0, 1000)], size, size, '#fff8f4cc');
    });
  },
};
