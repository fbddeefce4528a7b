import { cloudSheet, cumulus } from '../../elements/clouds';
import { crown } from '../../elements/foliage';
import { hill, scatter } from '../../elements/land';
import { pagoda } from '../../elements/landmarks';
import { mountains } from '../../elements/mountains';
import { birds, sky, sun } from '../../elements/sky';
import { fir } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { EVENING_CLOUD } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const mistyPagoda: Scene = {
  key: 'misty-pagoda',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 470, '#54589c #b484ac #f8b0a0 #ffe0b0');
    cloudSheet(easel, [-80, 380], EVENING_CLOUD, 0.5, -0.1);
    sun(easel, [640, 290], 58, '#ffc490');

    mountains(easel, {
      base: 540,
      peaks: [
        [120, 250, 260],
        [440, 190, 240],
        [860, 240, 280],
      ],
      rock: '#a880ac #c490b0 #f4b4a8',
      mist: ['#ffdcb8', 1],
    });
    easel.block(
      [0, 539, 1000, 1000],
      easel.gradient([0, 540], [0, 900], '#ffdcb8 #f8c8b4 #dcacb4 #b490b0'),
    );
    mountains(easel, {
      base: 670,
      peaks: [
        [30, 240, 220],
        [570, 220, 260],
        [790, 290, 220],
        [990, 200, 200],
      ],
      rock: '#6c609c #8c70a4 #e09ca0',
      mist: ['#f8c8b4', 1],
    });
    easel.block(
      [0, 669, 1000, 1000],
      easel.gradient([0, 670], [0, 900], '#f8c8b4 #dcacb4 #b490b0'),
    );
    mountains(easel, {
      base: 830,
      peaks: [
        [660, 200, 260],
        [930, 310, 280],
        [100, 200, 300],
      ],
      rock: '#383c74 #585088 #c0808c',
      mist: ['#dcacb4', 1],
    });
    cumulus(easel, [720, 870], [700, 130], '#a488b0 #dcacb4 #ffdcc4');
    const pines = '#12162f #22304c #4c5864 #d09878';
    const spur = hill(easel, {
      crest: [640, 600, 585, 600, 720, 850, 900, 930, 900],
      ramp: '#141834 #1c2444 #34385c #64506c',
      depth: 260,
      rough: 12,
    });
    pagoda(easel, [320, 596], 360);
    const maples = '#2c1434 #7c2440 #dc5440 #ffa868';
    scatter(
      easel,
      (x) => spur(x) + 14,
      1050,
      300,
      (at, near) => {
        const distance = 0.28 - near * 0.4;
        const leaves = chance.noise(at[0] / 200, at[1] / 130) > 0.05 ? maples : pines;
        crown(easel, at, [36 + near * 36, 24 + near * 22], veil(leaves, '#8c74a0', distance));
        if (chance.next() < 0.22 && Math.abs(at[0] - 320) > 110) {
          fir(easel, at, chance.between(80, 130) * (1 + near), veil(pines, '#8c74a0', distance));
        }
      },
      1.3,
    );
    birds(easel, [690, 470], 7, 14, '#3c3060');
  },
};
