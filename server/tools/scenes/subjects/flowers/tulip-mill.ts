import { house } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { leaf, tulip } from '../../elements/flowers';
import { hill, scatter } from '../../elements/land';
import { windmill } from '../../elements/landmarks';
import { sky } from '../../elements/sky';
import { copse } from '../../elements/trees';
import { tone, veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import {
  DAY_CLOUD,
  MEADOW,
  RED_PAINT,
  SUMMER_LEAVES,
  TERRACOTTA,
  WHITEWASH,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const tulipMill: Scene = {
  key: 'tulip-mill',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const beds = [
      '#6c1028 #d82430 #ff8458',
      '#b0600c #f8bc1c #fff094',
      '#8c2060 #ec6ca0 #ffd0dc',
      '#34185c #7c3ca4 #cc94dc',
      '#9c2c14 #f8741c #ffc868',
    ];
    const horizon = 570;
    sky(easel, horizon, '#2c68b0 #6ca8d8 #d4e4e0 #fff0cc');
    cloudSheet(easel, [-80, 340], DAY_CLOUD, 0.35, -0.1);
    cumulus(easel, [760, 500], [620, 330], DAY_CLOUD);
    cumulus(easel, [110, 510], [460, 170], DAY_CLOUD);
    const dyke = hill(easel, {
      crest: [562, 558, 564],
      ramp: '#0f302c #245038 #6c9c44',
      depth: 160,
    });
    scatter(easel, dyke, 568, 36, (at) =>
      copse(easel, at, chance.between(9, 20), veil(SUMMER_LEAVES, '#9cbcc8', 0.4)),
    );
    windmill(easel, [850, 566], 62);
    house(easel, [520, 574], 42, { walls: WHITEWASH, roof: TERRACOTTA });
    windmill(easel, [380, 574], 290);
    scatter(
      easel,
      () => horizon + 4,
      1060,
      24000,
      ([x, y], near) => {
        const bed = (x - 640) / (34 + near * 520) + 50.5;
        if (bed % 1 < 0.16 || chance.next() > 0.014 / (near + 0.01) ** 1.25) {
          return;
        }
        const size = 4 + near * 84;
        if (near > 0.1) {
          easel.line(
            [
              [x, y],
              [x, y + size * 2],
            ],
            size * 0.07,
            tone(MEADOW, 0.55),
          );
          for (const side of [-1, 1]) {
            leaf(
              easel,
              [x, y + size * 1.9],
              -Math.PI / 2 + side * chance.between(0.15, 0.5),
              size * 1.7,
              SUMMER_LEAVES,
              0.17,
            );
          }
        }
        tulip(easel, [x, y], size, beds[Math.floor(bed) % beds.length] ?? RED_PAINT);
      },
      3.4,
    );
  },
};
