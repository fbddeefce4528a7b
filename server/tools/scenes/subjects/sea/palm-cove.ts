import { sailingBoat, skiff } from '../../elements/boats';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { leaf, poppy } from '../../elements/flowers';
import { crown } from '../../elements/foliage';
import { grasses, rock, shadow } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { sky } from '../../elements/sky';
import { palm } from '../../elements/slender-trees';
import { beach, sea } from '../../elements/water';
import { tone } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { series, spline } from '../../studio/geometry';
import {
  BARK,
  DAY_CLOUD,
  MEADOW,
  RED_PAINT,
  SAILCLOTH,
  STONE,
  SUMMER_LEAVES,
  TRACK,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const palmCove: Scene = {
  key: 'palm-cove',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 500, '#1470bc #48acdc #b4e4e4 #f8f4d4');
    cloudSheet(easel, [-80, 300], DAY_CLOUD, 0.3);
    cumulus(easel, [640, 480], [760, 260], DAY_CLOUD);
    mountains(easel, {
      base: 502,
      peaks: [
        [790, 190, 220],
        [620, 90, 170],
        [980, 120, 200],
      ],
      rock: '#205470 #3c7c78 #84b46c #d0dc8c',
      mist: ['#9cd0d0', 0.5],
    });
    sea(easel, 500, '#1c6cac #14a4bc #40d0c4 #a4ecd0 #a4ecd0', '#d4f8f0');
    sailingBoat(easel, [520, 535], 24, RED_PAINT, SAILCLOTH);
    beach(
      easel,
      (x) => spline([660, 700, 780, 850, 880], x / 1000),
      '#94a498 #dcb884 #fcdca0 #fff4d0',
      '#a4ecd4',
      '#9cd4d4 #ffffff',
    );
    shadow(easel, [430, 915], 270, '#8c6c84');
    grasses(easel, [190, 985, 420, 1020], 120, 110, MEADOW);
    series(260, () => {
      const x = chance.between(0, 1000);
      easel.dab(
        [x, chance.between(770 + x * 0.2, 1000)],
        chance.between(2, 11),
        1.6,
        tone(TRACK, chance.between(0.3, 1)),
        0.15,
      );
    });
    rock(easel, [860, 985], 74, STONE);
    rock(easel, [770, 995], 38, STONE);
    skiff(easel, [690, 700], 100, '#701c34 #dc4434 #fc9454');
    palm(easel, [60, 860], [130, 430], 160, SUMMER_LEAVES, BARK);
    palm(easel, [130, 940], [370, 240], 225, SUMMER_LEAVES, BARK);
    rock(easel, [230, 965], 70, STONE);
    crown(easel, [40, 900], [150, 110], SUMMER_LEAVES, 6);
    series(22, (share) =>
      leaf(
        easel,
        [share * 160, 1030],
        chance.between(-2.2, -0.3),
        chance.between(110, 200),
        SUMMER_LEAVES,
        0.3,
      ),
    );
    series(7, () =>
      poppy(
        easel,
        [chance.between(20, 190), chance.between(850, 980)],
        21,
        '#901c4c #f0446c #ffa494',
      ),
    );
  },
};
