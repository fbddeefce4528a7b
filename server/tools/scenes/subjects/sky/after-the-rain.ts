import { sheep } from '../../elements/animals';
import { house } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { rayFlower } from '../../elements/flowers';
import { hill, scatter } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { sky } from '../../elements/sky';
import { rainbow } from '../../elements/sky-lights';
import { copse, tree } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import {
  AUTUMN_LEAVES,
  BARK,
  DAY_CLOUD,
  MEADOW,
  SUMMER_LEAVES,
  TERRACOTTA,
  WHEAT,
  WHITEWASH,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const afterTheRain: Scene = {
  key: 'after-the-rain',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 660, '#1c3c78 #34689c #74b0c8 #fce8b0');
    cloudSheet(easel, [-80, 480], '#243c70 #4c6ca0 #c4c8dc', 0.5);
    cumulus(easel, [780, 590], [800, 290], DAY_CLOUD);
    cumulus(easel, [90, 590], [540, 240], DAY_CLOUD);
    mountains(easel, {
      base: 690,
      peaks: [
        [330, 160, 340],
        [720, 120, 320],
      ],
      rock: '#3c5884 #5c7c94 #a4b48c',
      mist: ['#b4c8c4', 0.7],
    });
    rainbow(easel, [510, 660], 370, 84, 0.62);
    const far = hill(easel, {
      crest: [650, 680, 690, 660, 630],
      ramp: veil(WHEAT, '#b4c8a4', 0.35),
      furrows: -1,
    });
    scatter(easel, far, 700, 36, (at) =>
      copse(easel, at, chance.between(8, 17), veil(SUMMER_LEAVES, '#8cacb4', 0.3)),
    );
    hill(easel, { crest: [770, 730, 705, 730, 770], ramp: MEADOW, depth: 130, grass: 12 });
    tree(easel, {
      at: [600, 722],
      size: [78, 160],
      leaves: SUMMER_LEAVES,
      bark: BARK,
      clumps: 28,
      leaf: 2.4,
    });
    house(easel, [490, 718], 46, { walls: WHITEWASH, roof: TERRACOTTA });
    const pasture = hill(easel, {
      crest: [780, 800, 830, 815, 770],
      ramp: MEADOW,
      grass: 40,
      depth: 240,
    });
    for (const [x, y, size] of [
      [330, 765, 10],
      [690, 775, -11],
      [730, 850, -24],
      [230, 850, 26],
      [600, 890, -34],
      [380, 915, 42],
    ] as const) {
      sheep(easel, [x, y], size);
    }
    scatter(
      easel,
      (x) => pasture(x) + 120,
      1010,
      130,
      (at, near) =>
        rayFlower(
          easel,
          at,
          4 + near * 9,
          chance.pick([WHITEWASH, AUTUMN_LEAVES]),
          '#c88418 #ffd84a',
          0.28,
        ),
    );
  },
};
