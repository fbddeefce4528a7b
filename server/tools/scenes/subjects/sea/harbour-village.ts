import { sailingBoat, skiff } from '../../elements/boats';
import { house, lighthouse } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { crown } from '../../elements/foliage';
import { hill, rock, scatter } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { birds, sky } from '../../elements/sky';
import { copse, cypress } from '../../elements/trees';
import { lake } from '../../elements/water';
import type { Easel } from '../../studio/easel';
import { type Point, series } from '../../studio/geometry';
import {
  DAY_CLOUD,
  MEADOW,
  NEEDLES,
  RED_PAINT,
  SAILCLOTH,
  STONE,
  SUMMER_LEAVES,
  TERRACOTTA,
  TRACK,
  WHITEWASH,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const harbourVillage: Scene = {
  key: 'harbour-village',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const walls = [
      '#8c4454 #e8785c #ffac7c',
      '#946c54 #ecb44c #ffe08c',
      WHITEWASH,
      '#8c5c80 #ec9ca0 #ffd0bc',
      '#446c8c #84b8c0 #cce8dc',
    ];
    sky(easel, 640, '#2c6cb0 #74acd4 #e4d8c8 #ffdca8');
    cloudSheet(easel, [-80, 400], DAY_CLOUD, 0.35);
    cumulus(easel, [230, 520], [640, 300], DAY_CLOUD);
    mountains(easel, {
      base: 682,
      peaks: [
        [120, 130, 280],
        [400, 240, 300],
      ],
      rock: '#6484b0 #94a0bc #dcc4b4',
      mist: ['#d4d4d0', 0.7],
    });
    const slope = hill(easel, {
      crest: [900, 700, 500, 330, 240, 200, 230],
      ramp: MEADOW,
      depth: 300,
      rough: 8,
    });
    scatter(easel, slope, 660, 130, (at) => {
      if (at[1] < 655) {
        copse(easel, at, chance.between(16, 32), SUMMER_LEAVES);
      }
    });
    house(easel, [660, 275], 56, { walls: WHITEWASH, roof: TERRACOTTA, storeys: 2 });
    cypress(easel, [740, 270], 150, NEEDLES);
    for (let y = 330; y < 660; y += 64) {
      for (let x = 1000; slope(x) < y - 5; x -= chance.between(78, 104)) {
        const at: Point = [x, y + chance.spread(14)];
        if (chance.next() < 0.25) {
          cypress(easel, [x + 45, y], 130, NEEDLES);
        }
        house(easel, at, chance.between(36, 46), {
          walls: chance.pick(walls),
          roof: TERRACOTTA,
          storeys: chance.pick([2, 2, 3]),
        });
        if (chance.next() < 0.4) {
          crown(
            easel,
            [x + 36, y - 8],
            [28, 20],
            chance.pick([SUMMER_LEAVES, '#581c50 #c43484 #ff94bc']),
          );
        }
      }
    }
    easel.block([190, 650, 1000, 684], easel.gradient([0, 700], [0, 640], TRACK));
    series(13, (share) => easel.dab([230 + share * 750, 684], 15, 22, '#3c3850'));
    series(5, (share) => rock(easel, [130 + share * 90, 684], 20 + share * 18, STONE));
    lighthouse(easel, [200, 652], 170);
    lake(easel, 682, '#9cdcdc #148ca4 #0c486c', 1.3);
    easel.block(
      [0, 682, 1000, 1000],
      easel.gradient([0, 682], [0, 1000], '#20b4c420 #0c88b070 #084c8ca0'),
    );
    sailingBoat(easel, [380, 835], 80, '#14284c #2c64a0 #64a4d0', SAILCLOTH);
    skiff(easel, [680, 830], 74, RED_PAINT);
    skiff(easel, [830, 750], 48, '#8c5c24 #ecb434 #ffe484');
    birds(easel, [400, 190], 4, 16, '#fffaf0');
  },
};
