import { balloon } from '../../elements/balloon';
import { house } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { hill, scatter } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { glow, sky, sun } from '../../elements/sky';
import { copse } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import {
  EVENING_CLOUD,
  MEADOW,
  SUMMER_LEAVES,
  TERRACOTTA,
  WHEAT,
  WHITEWASH,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const dawnBalloons: Scene = {
  key: 'dawn-balloons',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const air = '#f0c8b8';
    sky(easel, 700, '#3464a8 #7c9ccc #ecbcb8 #ffdca0');
    sun(easel, [170, 620], 28, '#ffd490');
    cloudSheet(easel, [-80, 560], EVENING_CLOUD, 0.38);
    cumulus(easel, [820, 680], [640, 240], EVENING_CLOUD);
    mountains(easel, {
      base: 760,
      peaks: [
        [430, 140, 300],
        [800, 170, 300],
        [20, 90, 240],
      ],
      rock: '#6c6ca8 #9484b4 #f0b0a0',
      mist: [air, 1],
    });
    for (const [index, crest] of [
      [750, 770, 790, 760, 740],
      [840, 800, 830, 860, 810],
      [880, 930, 920, 880, 900],
    ].entries()) {
      const distance = 0.55 - index * 0.27;
      const ridge = hill(easel, {
        crest,
        ramp: veil(index === 1 ? WHEAT : MEADOW, '#a498c0', distance),
        depth: 110,
        furrows: index - 1,
      });
      scatter(
        easel,
        ridge,
        Math.max(...crest) + 20,
        30,
        (at) =>
          copse(
            easel,
            at,
            chance.between(6, 12) * (1 + index * 0.7),
            veil(SUMMER_LEAVES, '#a498c0', distance),
          ),
        3,
      );
      if (index < 2) {
        glow(easel, [300 + index * 400, 810 + index * 80], 520, air, 0.7, 0.09);
      }
    }
    house(easel, [450, 945], 30, { walls: WHITEWASH, roof: TERRACOTTA });
    balloon(easel, [360, 590], 26, ['#e87c6c', '#f8dcc0']);
    balloon(easel, [880, 200], 40, ['#8c54ac', '#f4a4b4']);
    balloon(easel, [800, 510], 66, ['#f8b830', '#ec6c2c']);
    balloon(easel, [215, 330], 84, ['#148ca0', '#f8ecd0']);
    balloon(easel, [540, 335], 195, ['#dc3434', '#f88c28', '#fcc840', '#f88c28']);
  },
};
