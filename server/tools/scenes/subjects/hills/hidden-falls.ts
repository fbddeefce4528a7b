import { cumulus } from '../../elements/clouds';
import { leaf } from '../../elements/flowers';
import { crown } from '../../elements/foliage';
import { hill, rock, scatter } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { glow, sky } from '../../elements/sky';
import { fir, tree } from '../../elements/trees';
import { glitter, lake } from '../../elements/water';
import { waterfall } from '../../elements/waterfall';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { series } from '../../studio/geometry';
import { AUTUMN_LEAVES, BARK, DAY_CLOUD, NEEDLES, SNOW, SUMMER_LEAVES } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const hiddenFalls: Scene = {
  key: 'hidden-falls',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 360, '#3c84c0 #8cc4dc #f4f0d0');
    cumulus(easel, [600, 270], [620, 190], DAY_CLOUD);
    mountains(easel, {
      base: 360,
      peaks: [
        [400, 230, 300],
        [700, 150, 260],
      ],
      rock: '#5c7cac #849cbc #e0d0c0',
      snow: [SNOW, 130],
      mist: ['#c4dcdc', 0.8],
    });
    const cliff = '#14283c #34485c #8c8470 #e8cc94';
    series(14, (share) =>
      fir(easel, [410 + share * 180, 330], chance.between(40, 66), veil(NEEDLES, '#6c9cb0', 0.4)),
    );
    const brink = hill(easel, {
      crest: [170, 220, 300, 322, 290, 200, 160],
      ramp: '#14283c #2c4454 #48645c',
      depth: 400,
    });
    scatter(
      easel,
      brink,
      322,
      90,
      (at) => {
        if (Math.abs(at[0] - 500) > 60) {
          fir(easel, at, chance.between(60, 125), veil(NEEDLES, '#8cb4bc', 0.2));
        }
      },
      4,
    );
    scatter(
      easel,
      (x) => brink(x) + 100,
      790,
      210,
      (at, near) => {
        const outward = Math.abs(at[0] - 500) / 500;
        rock(easel, at, chance.between(34, 62), veil(cliff, '#2c6488', 0.5 - outward * 0.5), 2);
        if (chance.next() > outward * 0.7 + 0.25 - near * 0.45) {
          return;
        }
        crown(
          easel,
          [at[0], at[1] - 85],
          [chance.between(40, 85), 28],
          veil(SUMMER_LEAVES, '#1c4c60', chance.between(0.1, 0.6)),
          3.4,
        );
      },
      1,
    );
    glow(easel, [500, 740], 460, '#b4e4e4', 0.75, 0.7);
    tree(easel, {
      at: [110, 790],
      size: [170, 400],
      lean: 50,
      leaves: AUTUMN_LEAVES,
      bark: BARK,
      stoutness: 0.1,
    });
    tree(easel, {
      at: [930, 790],
      size: [140, 320],
      lean: -30,
      leaves: SUMMER_LEAVES,
      bark: BARK,
      stoutness: 0.1,
    });
    series(16, (share) => rock(easel, [share * 1000, 782], chance.between(24, 46), cliff));
    lake(easel, 780, '#b4ecdc #1ca49c #0c5468');
    waterfall(easel, [385, 318, 615, 790]);
    for (const x of [412, 590]) {
      rock(easel, [x, 338], 34, cliff, 1);
    }
    glitter(easel, [500, 795], 110, '#84d8cc #f4fff8');

    for (const [x, y, size] of [
      [250, 830, 60],
      [740, 850, 70],
      [90, 950, 150],
      [900, 990, 160],
      [270, 1000, 80],
    ] as const) {
      rock(easel, [x, y], size, cliff);
    }

    for (const x of [20, 170, 850, 990]) {
      series(24, (share) =>
        leaf(
          easel,
          [x, 1020],
          -2.8 + ((share * 7.3) % 1) * 2.4,
          chance.between(110, 210),
          SUMMER_LEAVES,
          0.12,
        ),
      );
    }
  },
};
