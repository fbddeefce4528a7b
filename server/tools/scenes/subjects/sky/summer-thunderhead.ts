import { house } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { grasses, hill, path, scatter } from '../../elements/land';
import { birds, sky } from '../../elements/sky';
import { copse, cypress } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import {
  DAY_CLOUD,
  NEEDLES,
  RED_PAINT,
  STONE,
  SUMMER_LEAVES,
  TRACK,
  WHEAT,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const summerThunderhead: Scene = {
  key: 'summer-thunderhead',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 780, '#173f86 #2f72b4 #7db4d4 #f4e2bc');
    cloudSheet(easel, [-80, 380], DAY_CLOUD, 0.35, -0.1);
    const cloud = '#4f639c #8590bf #dcc2c8 #ffe9cc #fffcee';
    cumulus(easel, [540, 620], [600, 500], cloud, [0.3, 0.72, 1, 0.88, 0.55, 0.3]);
    cumulus(easel, [290, 680], [520, 330], cloud);
    cumulus(easel, [700, 700], [600, 290], cloud, [0.1, 0.4, 0.7, 1, 0.6, 0.1]);
    cumulus(easel, [110, 745], [520, 170], cloud);
    cumulus(easel, [900, 750], [480, 150], cloud);
    const far = hill(easel, {
      crest: [770, 755, 775, 765, 750],
      ramp: '#456c94 #7c9eac',
      rough: 4,
    });
    scatter(
      easel,
      (x) => far(x) + 28,
      800,
      50,
      (at) => copse(easel, at, chance.between(7, 15), veil(SUMMER_LEAVES, '#5c86a0', 0.35)),
    );
    hill(easel, { crest: [815, 800, 796, 802, 812], ramp: WHEAT, grass: 46, depth: 260 });
    path(
      easel,
      [
        [610, 803],
        [540, 830],
        [580, 880],
        [440, 950],
        [380, 1030],
      ],
      230,
      TRACK,
    );
    copse(easel, [745, 808], 58, SUMMER_LEAVES);
    house(easel, [645, 804], 54, { walls: RED_PAINT, roof: STONE });
    cypress(easel, [565, 803], 90, NEEDLES);
    grasses(easel, [0, 990, 290, 1030], 260, 120, WHEAT);
    grasses(easel, [520, 990, 1000, 1030], 380, 120, WHEAT);
    birds(easel, [290, 600], 6, 12, '#2c3558');
  },
};
