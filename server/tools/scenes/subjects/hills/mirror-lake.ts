import { skiff } from '../../elements/boats';
import { house } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { spire } from '../../elements/flowers';
import { hill, rock, scatter } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { sky } from '../../elements/sky';
import { fir } from '../../elements/trees';
import { lake } from '../../elements/water';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import { DAY_CLOUD, MEADOW, NEEDLES, RED_PAINT, SNOW, STONE } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const mirrorLake: Scene = {
  key: 'mirror-lake',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    sky(easel, 560, '#2c62a8 #5f9bcf #b5d3de #fbe2bc');
    cloudSheet(easel, [-80, 330], DAY_CLOUD, 0.3);
    cumulus(easel, [830, 370], [460, 210], DAY_CLOUD);
    mountains(easel, {
      base: 600,
      peaks: [
        [130, 300, 330],
        [880, 290, 340],
      ],
      rock: '#6b80b4 #909cc4 #dcc4bc',
      snow: [SNOW, 180],
      mist: ['#c4d2e0', 0.9],
    });
    mountains(easel, {
      base: 600,
      peaks: [
        [480, 460, 440],
        [690, 320, 320],
        [290, 270, 300],
      ],
      rock: '#222c64 #485490 #c48880 #ffc48c',
      snow: [SNOW, 230],
      mist: ['#7c9cd0', 0.7],
    });
    const shore = hill(easel, {
      crest: [500, 545, 590, 594, 570, 520],
      ramp: veil(MEADOW, '#8fb4bc', 0.25),
      depth: 120,
    });
    scatter(
      easel,
      shore,
      596,
      330,
      (at) => {
        if (Math.abs(at[0] - 540) > 120) {
          fir(easel, at, chance.between(26, 62), veil(NEEDLES, '#7fa6b8', 0.22));
        }
      },
      1,
    );
    house(easel, [590, 596], 27, { walls: RED_PAINT, roof: STONE });
    lake(easel, 600, '#b9e2e0 #2a8c9c #0e4868', 0.7);
    skiff(easel, [540, 810], 78, RED_PAINT);
    const bank = hill(easel, {
      crest: [840, 890, 975, 1010, 980, 920],
      ramp: MEADOW,
      grass: 40,
      depth: 130,
    });
    fir(easel, [50, 900], 640, NEEDLES);
    fir(easel, [165, 915], 400, NEEDLES);
    fir(easel, [965, 960], 430, NEEDLES);
    for (const [x, size] of [
      [270, 56],
      [350, 34],
      [790, 52],
    ] as const) {
      rock(easel, [x, bank(x) + 22], size, STONE);
    }
    scatter(
      easel,
      bank,
      1030,
      90,
      (at) => {
        if (at[1] < 1010 && Math.abs(at[0] - 560) > 200) {
          spire(easel, at, chance.between(35, 75), '#3c2a7c #8a5cc4 #f0b4e4');
        }
      },
      1,
    );
  },
};
