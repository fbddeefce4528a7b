import { cloudSheet, cumulus } from '../../elements/clouds';
import { rayFlower } from '../../elements/flowers';
import { clump } from '../../elements/foliage';
import { grasses, hill, scatter, shadow } from '../../elements/land';
import { sky } from '../../elements/sky';
import { copse, tree } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { BARK, DAY_CLOUD, MEADOW, SUMMER_LEAVES, WHEAT, WHITEWASH } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const oldOak: Scene = {
  key: 'old-oak',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 660, '#3a7cbc #79b4d8 #cfe4dc #fdf0c4');
    cumulus(easel, [130, 570], [560, 270], DAY_CLOUD);
    cumulus(easel, [900, 560], [460, 200], DAY_CLOUD);
    cloudSheet(easel, [-80, 300], DAY_CLOUD, 0.35);
    hill(easel, { crest: [610, 580, 620, 640, 590, 570], ramp: '#6f9ab4 #a4c2c4', rough: 8 });
    const far = hill(easel, {
      crest: [650, 680, 690, 660, 640, 660],
      ramp: veil(WHEAT, '#b4d0c0', 0.35),
      furrows: 1,
    });
    scatter(easel, far, 690, 34, (at) =>
      copse(easel, at, chance.between(10, 22), veil(SUMMER_LEAVES, '#8fb6bc', 0.42)),
    );
    const field = hill(easel, {
      crest: [790, 765, 750, 755, 745, 720],
      ramp: MEADOW,
      grass: 46,
      depth: 300,
    });
    shadow(easel, [540, 825], 300);
    tree(easel, {
      at: [500, 830],
      size: [360, 660],
      leaves: SUMMER_LEAVES,
      bark: BARK,
      leaf: 5.5,
      clumps: 96,
      clearance: 0.28,
    });
    grasses(easel, [420, 826, 580, 846], 260, 30, MEADOW);
    for (const x of [690, 738]) {
      easel.line(
        [
          [x, 600],
          [x, 770],
        ],
        2,
        '#5c4430',
      );
    }
    easel.block([680, 768, 748, 777], '#a8432c');
    clump(easel, [715, 595], [62, 32], SUMMER_LEAVES, 5.5, 0.1);
    scatter(
      easel,
      (x) => field(x) + 100,
      1010,
      170,
      (at, near) => rayFlower(easel, at, 4 + near * 13, WHITEWASH, '#c88418 #ffd84a', 0.28),
    );
  },
};
