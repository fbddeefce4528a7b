import { house } from '../../elements/buildings';
import { cloudSheet } from '../../elements/clouds';
import { hill } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { glow, sky, sun } from '../../elements/sky';
import { cypress, tree } from '../../elements/trees';
import { tone, veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { lerp, type Point, polar, series } from '../../studio/geometry';
import {
  BARK,
  EVENING_CLOUD,
  NEEDLES,
  SUMMER_LEAVES,
  TERRACOTTA,
  WHEAT,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const lavenderRows: Scene = {
  key: 'lavender-rows',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const lavender = '#1c2040 #40347c #7c58b4 #c490d4 #ffd0d0';
    const horizon = 450;
    sky(easel, horizon, '#5464ac #b494c4 #fcbca8 #ffe4a8');
    sun(easel, [290, 345], 34, '#ffd090');
    cloudSheet(easel, [-80, 360], EVENING_CLOUD, 0.48);
    mountains(easel, {
      base: horizon,
      peaks: [
        [760, 150, 380],
        [60, 90, 300],
      ],
      rock: '#7468a8 #9c7cb0 #e8a8a8',
      mist: ['#f4c4b0', 0.8],
    });
    hill(easel, { crest: [435, 428, 432, 425], ramp: WHEAT });
    tree(easel, {
      at: [730, 452],
      size: [105, 210],
      leaves: veil(SUMMER_LEAVES, '#a06c70', 0.25),
      bark: BARK,
      clumps: 34,
      leaf: 2.8,
    });
    house(easel, [580, 448], 62, {
      walls: '#7c5c74 #d4a484 #ffdca4',
      roof: TERRACOTTA,
      storeys: 2,
    });
    for (const [x, height] of [
      [490, 150],
      [458, 105],
    ] as const) {
      cypress(easel, [x, 452], height, NEEDLES);
    }
    hill(easel, {
      crest: [452, 450, 452],
      ramp: '#243040 #4c6048 #a4a058 #f0c880',
      depth: 600,
      grass: 44,
    });
    series(54, (share) => {
      const near = 0.012 + share ** 2.6 * 1.1;
      const [spacing, y] = [26 + near * 400, horizon + near * 560];
      for (let row = -20.5; row < 21; row++) {
        const x = 530 + row * spacing + chance.spread(spacing * 0.03);
        if (Math.abs(x - 500) > 500 + spacing / 2) {
          continue;
        }
        const radius = spacing * (0.37 + chance.noise(row * 3, Math.log(near) * 4) * 0.07);
        const haze = veil(lavender, '#e8b0c8', 0.4 - near * 1.4);
        easel.dab([x, y], radius * 0.9, radius * 0.5, near > 0.2 ? '#24304c' : tone(haze, 0.2));
        series(Math.round(14 + near * 150), () => {
          const [angle, out] = [chance.between(-Math.PI, 0), chance.between(0.45, 1)];
          const root: Point = [
            x + Math.cos(angle) * radius * out * 0.9,
            y + Math.sin(angle) * radius * out * 0.62,
          ];
          const lit =
            0.06 +
            chance.noise(row * 3, Math.log(near) * 4) * 0.12 +
            out * 0.3 -
            Math.cos(angle) * 0.24 -
            Math.sin(angle) * 0.2 +
            chance.spread(0.16);
          const heading = lerp(angle, -Math.PI / 2, 0.55);
          series(near > 0.3 ? 5 : 1, (up) =>
            easel.dab(
              polar(root, heading, up * near * 36),
              near > 0.3 ? near * 5.5 : 2.5 + near * 20,
              1.2 + near * (4 - up * 2),
              tone(haze, lit + up * 0.14),
              heading,
            ),
          );
        });
      }
    });
    glow(easel, [290, 440], 380, '#ffd090', 0.4, 0.5);
  },
};
