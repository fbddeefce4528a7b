import { cloudSheet, cumulus } from '../../elements/clouds';
import { leaf, rayFlower } from '../../elements/flowers';
import { hill, scatter } from '../../elements/land';
import { sky } from '../../elements/sky';
import { copse, limb } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { along, type Point, series } from '../../studio/geometry';
import { DAY_CLOUD, MEADOW, SUMMER_LEAVES } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const sunflowers: Scene = {
  key: 'sunflowers',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const petals = '#7c300a #c4620c #ee960e #fbbc18 #ffdf48';
    const seeds = '#24120f #5c2e14 #b8782a';
    sky(easel, 520, '#1f68ac #4f9fd0 #a8d6de #fbf0c8');
    cloudSheet(easel, [-80, 260], DAY_CLOUD, 0.42);
    cumulus(easel, [760, 400], [640, 280], DAY_CLOUD);
    cumulus(easel, [110, 300], [380, 130], DAY_CLOUD);
    const far = hill(easel, {
      crest: [460, 440, 480, 490, 455, 470],
      ramp: '#5c8ca4 #98bcb4',
      rough: 6,
    });
    scatter(
      easel,
      (x) => far(x) + 40,
      520,
      30,
      (at) => copse(easel, at, chance.between(10, 20), veil(SUMMER_LEAVES, '#7fa8b4', 0.4)),
    );
    const field = hill(easel, {
      crest: [520, 515, 525],
      ramp: '#0f2c28 #1c4630 #4c7830 #e8c030',
      depth: 90,
    });
    scatter(
      easel,
      field,
      1000,
      1500,
      (at, near) => {
        leaf(easel, at, chance.between(0, Math.PI), 8 + near * 110, SUMMER_LEAVES);
        if (chance.next() > near * 1.9) {
          rayFlower(easel, at, 4 + near * 75, petals, seeds);
        }
      },
      4,
    );
    for (const [x, y, radius] of [
      [790, 570, 125],
      [170, 640, 118],
      [440, 390, 185],
      [620, 790, 140],
      [270, 900, 92],
      [930, 880, 88],
    ] as const) {
      const stem: Point[] = [
        [x, y],
        [x + 26, y + 240],
        [x + 10, 1100],
      ];
      limb(easel, stem, [radius * 0.1, radius * 0.14], MEADOW);
      series(4, (share, index) =>
        leaf(
          easel,
          along(stem, 0.35 + share * 0.45),
          (index % 2 ? 0.2 : 2.9) + chance.spread(0.5),
          radius * 1.3,
          SUMMER_LEAVES,
          0.6,
        ),
      );
      rayFlower(easel, [x, y], radius, petals, seeds);
    }
  },
};
