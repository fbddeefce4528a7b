import { saguaro } from '../../elements/cactus';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { crown } from '../../elements/foliage';
import { grasses, hill, path, rock, scatter, shadow } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { birds, sky } from '../../elements/sky';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { lerp } from '../../studio/geometry';
import { WHEAT } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const redMesas: Scene = {
  key: 'red-mesas',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 640, '#1c6488 #4ca0ac #b8d0b8 #ffd494');
    cloudSheet(easel, [-80, 480], '#a08ca4 #f4b494 #ffe8c4', 0.42);
    cumulus(easel, [640, 500], [760, 300], '#8c90ac #d8a8a4 #ffd8ac #fff4d8');
    mountains(easel, {
      base: 650,
      peaks: [
        [20, 110, 220],
        [530, 90, 150],
        [950, 130, 200],
      ],
      rock: '#84749c #a4809c #e8a488',
      cliffs: true,
      mist: ['#e8bca0', 0.8],
    });
    hill(easel, { crest: [645, 642, 646], ramp: '#a0503c #d8844c #f0b884' });
    const sandstone = '#3c2044 #7c3444 #d05c30 #fca858';
    mountains(easel, {
      base: 690,
      peaks: [
        [730, 220, 190],
        [850, 190, 80],
      ],
      rock: veil(sandstone, '#c894a0', 0.2),
      cliffs: true,
      mist: ['#d88c64', 0.5],
    });
    mountains(easel, {
      base: 750,
      peaks: [
        [290, 480, 330],
        [490, 400, 60],
      ],
      rock: sandstone,
      cliffs: true,
      mist: ['#c46c44', 0.5],
    });
    const floor = hill(easel, {
      crest: [735, 742, 738, 712, 690, 700],
      ramp: '#58283c #a44430 #dc7c3c #f4ac60',
      depth: 300,
      rough: 7,
      grass: 14,
    });
    path(
      easel,
      [
        [690, 704],
        [620, 750],
        [690, 810],
        [520, 900],
        [470, 1030],
      ],
      250,
      '#8c4438 #d08450 #f0b474 #fcd498',
    );
    scatter(easel, floor, 1020, 170, (at, near) => {
      if (Math.abs(at[0] - lerp(690, 470, near)) < 70 + near * 130) {
        return;
      }
      const size = 6 + near * chance.between(25, 60);
      shadow(easel, at, size * 1.5, '#48203c');
      if (chance.next() < 0.35) {
        rock(easel, at, size, sandstone);
      } else {
        crown(
          easel,
          [at[0], at[1] - size * 0.35],
          [size, size * 0.55],
          '#24303c #4c6454 #98a468 #ecdc8c',
          1.5 + near * 2,
        );
      }
    });
    const cactus = '#142c30 #2c5440 #74944c #d4d078';
    shadow(easel, [800, 958], 150, '#48203c');
    saguaro(easel, [800, 960], 400, cactus);
    grasses(easel, [740, 955, 860, 975], 110, 50, WHEAT);
    birds(easel, [620, 250], 2, 18, '#34304c');
  },
};
