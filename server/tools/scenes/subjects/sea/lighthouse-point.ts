import { house, lighthouse } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { crown } from '../../elements/foliage';
import { rock } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { birds, sky, sun } from '../../elements/sky';
import { glitter, sea, spray } from '../../elements/water';
import type { Easel } from '../../studio/easel';
import { lerp, type Point, series } from '../../studio/geometry';
import {
  EVENING_CLOUD,
  MEADOW,
  STONE,
  SUMMER_LEAVES,
  TERRACOTTA,
  WHITEWASH,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const lighthousePoint: Scene = {
  key: 'lighthouse-point',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 590, '#2f4c8c #6c82b8 #e0aaa8 #ffd9a0');
    sun(easel, [210, 520], 26, '#ffd08a');
    cloudSheet(easel, [-80, 480], EVENING_CLOUD, 0.4);
    cumulus(easel, [760, 560], [720, 330], EVENING_CLOUD);
    sea(easel, 590, '#8c94b4 #34709a #17607e #0d3e5c', '#ffd6b8');
    glitter(easel, [210, 590], 110, '#f7ac7c #fff2c4');
    mountains(easel, {
      base: 830,
      peaks: [
        [700, 268, 420],
        [960, 275, 460],
      ],
      rock: '#23264a #524468 #b8785e #f7c083',
      turf: MEADOW,
      cliffs: true,
      mist: ['#30456c', 0.4],
    });
    series(16, (share) =>
      crown(easel, [545 + share * 460, 574 - share * 12], [30, 17], SUMMER_LEAVES, 2.4),
    );
    house(easel, [770, 578], 56, { walls: WHITEWASH, roof: TERRACOTTA, lamps: true });
    lighthouse(easel, [630, 580], 400);
    for (const x of [575, 690, 850, 900]) {
      crown(easel, [x, 580], [30, 14], SUMMER_LEAVES, 2.4);
    }
    series(13, (share) => {
      const at: Point = [lerp(310, 1000, share), 838 + chance.spread(18)];
      spray(easel, [at[0] - 20, at[1] + 6], [60, 30 + chance.next() ** 2 * 130], '#fff4ea');
      rock(easel, at, chance.between(26, 58), STONE, 0.9);
    });
    for (const [x, y, size] of [
      [170, 930, 85],
      [290, 960, 48],
      [800, 1000, 120],
    ] as const) {
      spray(easel, [x - 30, y - 10], [size * 1.6, size * 2], '#fff4ea');
      rock(easel, [x, y], size, STONE);
      spray(easel, [x, y + 10], [size * 1.5, 20], '#e4f0f4');
    }
    birds(easel, [360, 330], 5, 20, '#fff6e6');
  },
};
