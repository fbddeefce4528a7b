import { stag } from '../../elements/animals';
import { canopy, crown } from '../../elements/foliage';
import { grasses, hill, path, scatter, shadow } from '../../elements/land';
import { glow, sky } from '../../elements/sky';
import { birch } from '../../elements/slender-trees';
import { tone, veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { type Point, series } from '../../studio/geometry';
import { AUTUMN_LEAVES, NEEDLES, TRACK, WHEAT } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const birchWalk: Scene = {
  key: 'birch-walk',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const air = '#fbe4b0';
    const bark = '#2c2430 #8c88a0 #dcd0c8 #fffae8';
    sky(easel, 620, '#6ca8cc #b8d4d4 #fff0c4 #ffe4a0');
    series(46, (share, index) =>
      crown(
        easel,
        [share * 1000, 590 - chance.next() * Math.abs(share - 0.54) * 800],
        [70, 80],
        veil(index % 3 ? AUTUMN_LEAVES : NEEDLES, '#c4b4a0', 0.5),
        4,
      ),
    );
    series(14, (share) =>
      crown(easel, [share * 1000, 600], [70, 50], veil(AUTUMN_LEAVES, '#c4b4a0', 0.45), 4),
    );
    const floor = hill(easel, {
      crest: [600, 610, 620, 610, 595],
      ramp: '#48202c #94381c #dc7c24 #f8cc64',
      depth: 420,
    });
    glow(easel, [540, 540], 330, '#fff8dc', 0.95);
    path(
      easel,
      [
        [545, 618],
        [575, 660],
        [490, 750],
        [500, 870],
        [560, 1030],
      ],
      470,
      TRACK,
    );
    scatter(
      easel,
      floor,
      1010,
      3600,
      (at, near) => {
        if (Math.abs(at[0] - 520) > near * 220 + 30 || chance.next() < 0.14) {
          easel.blade(
            at,
            chance.spread(0.9),
            5 + near * 22,
            2 + near * 9,
            tone(AUTUMN_LEAVES, chance.between(0.1, 1)),
          );
        }
      },
      1.4,
    );
    series(30, (share, index) => {
      const near = share ** 3;
      const at: Point = [
        535 + (index % 2 ? 1 : -1) * (70 + near * 190 + ((index * 0.381) % 1) * (400 - near * 230)),
        622 + near * 340,
      ];
      shadow(easel, at, 40 + near * 200, '#48204c');
      birch(easel, at, 8 + near * 54, veil(bark, air, 0.6 - share * 0.75));
      grasses(
        easel,
        [at[0] - 10 - near * 40, at[1], at[0] + 10 + near * 40, at[1] + 8],
        40,
        12 + near * 50,
        WHEAT,
      );
      if (index % 9 !== 2) {
        return;
      }
      const hem = (x: number): number => 380 - share * 190 + Math.abs(x - 540) * 0.3;
      canopy(easel, hem, veil(AUTUMN_LEAVES, air, 0.4 - share * 0.5), 4 + share * 4);
    });
    shadow(easel, [555, 743], 80, '#48204c');
    stag(easel, [530, 745], -92, '#3c1c1c #74361f #9c5428');
    series(50, () =>
      easel.blade(
        [chance.between(0, 1000), chance.between(200, 800)],
        chance.spread(3),
        14,
        7,
        tone(AUTUMN_LEAVES, chance.between(0.4, 0.9)),
      ),
    );
  },
};
