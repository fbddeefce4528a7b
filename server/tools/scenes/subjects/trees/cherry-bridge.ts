import { cloudSheet } from '../../elements/clouds';
import { crown } from '../../elements/foliage';
import { grasses, hill, rock, scatter, shadow } from '../../elements/land';
import { footbridge } from '../../elements/landmarks';
import { mountains } from '../../elements/mountains';
import { sky } from '../../elements/sky';
import { copse, tree } from '../../elements/trees';
import { lake } from '../../elements/water';
import { tone, veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { series } from '../../studio/geometry';
import {
  BARK,
  DAY_CLOUD,
  MEADOW,
  RED_PAINT,
  SNOW,
  STONE,
  SUMMER_LEAVES,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const cherryBridge: Scene = {
  key: 'cherry-bridge',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const blossom = '#7c3c6c #c8648c #f4a0b8 #ffd4dc #fff6f0';
    sky(easel, 600, '#4c8ccc #94c0e0 #e8e0e4 #ffe8d4');
    cloudSheet(easel, [-80, 450], DAY_CLOUD, 0.35);
    mountains(easel, {
      base: 620,
      peaks: [[700, 380, 520]],
      rock: '#5c6cac #8490c4 #c4b4cc',
      snow: [SNOW, 240],
      mist: ['#e8dce4', 0.9],
    });
    const bank = hill(easel, {
      crest: [600, 620, 640, 630, 600],
      ramp: veil(MEADOW, '#c4d4d4', 0.35),
      depth: 120,
    });
    scatter(
      easel,
      bank,
      670,
      44,
      (at) =>
        copse(
          easel,
          at,
          chance.between(20, 40),
          veil(chance.pick([blossom, SUMMER_LEAVES]), '#d4d4e4', 0.4),
        ),
      1,
    );
    tree(easel, {
      at: [900, 690],
      size: [170, 310],
      leaves: blossom,
      bark: BARK,
      clumps: 44,
      leaf: 3.4,
    });
    footbridge(easel, [590, 692], 235, RED_PAINT);
    for (const x of [340, 840, 950]) {
      crown(easel, [x, 680], [64, 32], SUMMER_LEAVES);
    }
    lake(easel, 700, '#d4e0ec #4c94b4 #1c4c74');
    const near = hill(easel, {
      crest: [760, 810, 930, 1030, 1040, 980],
      ramp: MEADOW,
      grass: 36,
      depth: 220,
    });
    tree(easel, {
      at: [130, 880],
      size: [330, 830],
      lean: 130,
      leaves: blossom,
      bark: BARK,
      clumps: 100,
      leaf: 4.6,
      clearance: 0.42,
      stoutness: 0.12,
    });
    for (const [x, size] of [
      [340, 56],
      [420, 34],
    ] as const) {
      rock(easel, [x, near(x) + 26], size, STONE);
    }
    shadow(easel, [260, 930], 220);
    for (const [x, y] of [
      [110, 885],
      [20, 930],
      [210, 925],
    ] as const) {
      crown(easel, [x, y], [85, 42], x > 200 ? blossom : SUMMER_LEAVES, 4);
    }
    grasses(easel, [0, 990, 520, 1030], 300, 100, MEADOW);
    series(260, (share) =>
      easel.dab(
        [chance.between(0, 1000), 1000 - share ** 3 * 700],
        chance.between(3, 6),
        2.4,
        tone(blossom, chance.between(0.55, 1)),
        chance.spread(share * 2),
      ),
    );
  },
};
