import { cumulus } from '../../elements/clouds';
import { crown } from '../../elements/foliage';
import { scatter } from '../../elements/land';
import { footbridge } from '../../elements/landmarks';
import { lilyPad, waterLily } from '../../elements/pond-plants';
import { sky } from '../../elements/sky';
import { withes } from '../../elements/slender-trees';
import { glitter, lake } from '../../elements/water';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { series } from '../../studio/geometry';
import { DAY_CLOUD, SUMMER_LEAVES } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const waterLilies: Scene = {
  key: 'water-lilies',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const pads = '#103c3c #28684c #6ca450 #d0dc7c';
    const pink = '#8c2460 #e0608c #fcb4c8 #fff4f0';
    sky(easel, 260, '#6cacd4 #c4dce0 #fff0c8');
    cumulus(easel, [540, 150], [500, 130], DAY_CLOUD);
    series(30, (share) =>
      crown(
        easel,
        [share * 1000, 240 - chance.next() * Math.abs(share - 0.55) * 420],
        [75, 55],
        veil(SUMMER_LEAVES, '#a4ccc8', chance.between(0.15, 0.5)),
        3.6,
      ),
    );
    footbridge(easel, [550, 250], 200, '#1c4c50 #6cb4a0 #f0f8dc');
    for (const x of [320, 780, 900]) {
      crown(easel, [x, 240], [65, 34], x === 780 ? pink : SUMMER_LEAVES);
    }
    lake(easel, 262, '#a4d4cc #1c7c94 #143c74 #142458', 1.8);
    glitter(easel, [540, 400], 110, '#6c9cd0 #e4c4dc');
    scatter(
      easel,
      () => 285,
      1030,
      260,
      (at, near) => {
        if (chance.noise(at[0] / 330, near * 5) < near * 0.4 - 0.1) {
          return;
        }
        lilyPad(easel, at, (20 + near * 105) * chance.between(0.7, 1.1), pads);
        if (near < 0.4 && chance.next() < 0.2) {
          waterLily(easel, at, 14 + near * 95, pink);
        }
      },
    );
    for (const [x, y, size, petals] of [
      [730, 600, 105, '#9488b4 #ece0dc #fffef4'],
      [190, 590, 80, pink],
      [430, 790, 195, pink],
      [820, 900, 115, pink],
    ] as const) {
      lilyPad(easel, [x - size * 0.6, y + size * 0.15], size * 1.1, pads);
      lilyPad(easel, [x + size * 0.6, y + size * 0.3], size, pads);
      waterLily(easel, [x, y], size, petals);
    }
    withes(easel, [-20, 210], 430, SUMMER_LEAVES);
    withes(easel, [860, 1010], 330, SUMMER_LEAVES);
  },
};
