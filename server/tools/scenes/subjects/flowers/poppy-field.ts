import { house } from '../../elements/buildings';
import { cumulus } from '../../elements/clouds';
import { poppy, rayFlower, stalk } from '../../elements/flowers';
import { grasses, hill, scatter } from '../../elements/land';
import { sky } from '../../elements/sky';
import { copse, cypress } from '../../elements/trees';
import { tone, veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { series } from '../../studio/geometry';
import {
  DAY_CLOUD,
  MEADOW,
  NEEDLES,
  SUMMER_LEAVES,
  TERRACOTTA,
  WHEAT,
  WHITEWASH,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const poppyField: Scene = {
  key: 'poppy-field',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const scarlet = '#580c24 #b4141f #ec3420 #ff7840 #ffb070';
    const stems = '#143434 #346044 #7ca054 #d0d484';
    sky(easel, 400, '#4484c0 #8cbcd8 #f8ecc8');
    cumulus(easel, [330, 320], [700, 230], DAY_CLOUD);
    cumulus(easel, [900, 230], [340, 100], DAY_CLOUD);
    hill(easel, { crest: [370, 350, 330, 300, 335], ramp: '#6c94b0 #9cb8c0', rough: 6 });
    const rise = hill(easel, {
      crest: [350, 375, 400, 385, 365],
      ramp: veil(WHEAT, '#d4dcc0', 0.25),
      furrows: 1,
    });
    scatter(easel, rise, 400, 16, (at) =>
      copse(easel, at, chance.between(12, 26), veil(SUMMER_LEAVES, '#9cb8c0', 0.3)),
    );
    house(easel, [720, 400], 34, { walls: WHITEWASH, roof: TERRACOTTA });
    cypress(easel, [775, 405], 105, NEEDLES);
    const field = hill(easel, {
      crest: [440, 420, 425, 450],
      ramp: veil(MEADOW, '#1c4438', 0.22),
      grass: 70,
      depth: 260,
    });
    scatter(
      easel,
      field,
      1000,
      3000,
      (at, near) => {
        if (
          chance.noise(at[0] / 260, Math.sqrt(near) * 6) > near * 2.2 - 0.45 &&
          chance.next() > near
        ) {
          poppy(easel, at, 3 + near * 48, scarlet);
        }
      },
      4,
    );
    grasses(easel, [0, 900, 1000, 1060], 500, 260, stems);
    series(40, () =>
      rayFlower(
        easel,
        stalk(easel, [chance.between(0, 1000), 1040], chance.between(60, 330), 3, stems),
        chance.between(16, 28),
        chance.pick([WHITEWASH, '#242c84 #4468d8 #94b4fc']),
        '#c88418 #ffd84a',
        0.26,
      ),
    );
    for (const [x, y, radius] of [
      [170, 600, 82],
      [810, 640, 92],
      [400, 540, 112],
      [600, 730, 138],
      [260, 810, 112],
      [880, 890, 84],
      [60, 930, 62],
    ] as const) {
      easel.stroke(
        [
          [x, y],
          [x - 24, y + 220],
          [x + 6, 1100],
        ],
        [8, 11],
        tone(stems, 0.8),
      );
      easel.dab(stalk(easel, [x + 90, 1040], 1020 - y, 4, stems), 11, 18, tone(stems, 0.65), 0.4);
      poppy(easel, [x, y], radius, scarlet);
    }
  },
};
