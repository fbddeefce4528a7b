import { house } from '../../elements/buildings';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { poppy } from '../../elements/flowers';
import { grasses, hill, path, scatter, shadow } from '../../elements/land';
import { sky, sun } from '../../elements/sky';
import { copse, cypress } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import type { Point } from '../../studio/geometry';
import {
  MEADOW,
  NEEDLES,
  RED_PAINT,
  SUMMER_LEAVES,
  TERRACOTTA,
  TRACK,
  WHEAT,
  WHITEWASH,
} from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const cypressRoad: Scene = {
  key: 'cypress-road',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const air = '#f0d0a8';
    sky(easel, 340, '#5c8cbc #b4bcc8 #f8d4a8 #ffe4a4');
    const cloud = '#9c8cb4 #c8a0b4 #f8c0a4 #ffe4b8 #fff8dc';
    cloudSheet(easel, [-80, 280], cloud, 0.5);
    cumulus(easel, [760, 270], [620, 170], cloud);
    sun(easel, [230, 215], 32, '#ffdc98');

    hill(easel, {
      crest: [310, 290, 315, 280, 250, 290],
      ramp: '#d4b4b0 #a494b4',
      depth: 90,
      rough: 8,
    });
    hill(easel, {
      crest: [330, 365, 350, 330, 345, 320],
      ramp: veil(MEADOW, '#c4b0b0', 0.65),
      depth: 90,
    });
    const far = hill(easel, {
      crest: [420, 385, 410, 440, 410, 380],
      ramp: veil(WHEAT, air, 0.35),
      depth: 120,
      furrows: -1,
    });
    scatter(easel, far, 430, 26, (at) =>
      copse(easel, at, chance.between(7, 14), veil(SUMMER_LEAVES, air, 0.4)),
    );
    hill(easel, {
      crest: [560, 520, 460, 415, 440, 500],
      ramp: veil(MEADOW, air, 0.12),
      depth: 190,
      grass: 12,
    });
    copse(easel, [705, 432], 40, SUMMER_LEAVES);
    house(easel, [650, 420], 34, { walls: WHITEWASH, roof: TERRACOTTA, storeys: 3 });
    house(easel, [590, 428], 52, { walls: WHITEWASH, roof: TERRACOTTA });
    for (const [x, height] of [
      [515, 120],
      [490, 90],
      [760, 100],
    ] as const) {
      cypress(easel, [x, 445], height, NEEDLES);
    }
    hill(easel, { crest: [560, 570, 620, 640, 600, 560], ramp: WHEAT, depth: 230, furrows: 1.2 });
    hill(easel, { crest: [800, 740, 730, 760, 740, 690], ramp: MEADOW, depth: 300, grass: 40 });
    const road: Point[] = [
      [590, 436],
      [520, 490],
      [660, 560],
      [400, 670],
      [560, 830],
      [400, 1040],
    ];
    path(easel, road, 290, TRACK);
    for (const [x, y, height] of [
      [470, 505, 95],
      [640, 520, 105],
      [715, 570, 135],
      [450, 610, 150],
      [320, 680, 210],
      [700, 800, 320],
      [200, 860, 440],
      [830, 930, 500],
    ] as const) {
      shadow(easel, [x, y], height * 0.45);
      cypress(easel, [x, y], height, NEEDLES);
      grasses(easel, [x - height * 0.07, y, x + height * 0.07, y + 5], 60, height * 0.07, MEADOW);
    }
    scatter(
      easel,
      () => 850,
      1010,
      240,
      (at, near) => {
        if (Math.abs(at[0] - 540 + near * 110) > 150) {
          poppy(easel, at, 4 + near * 12, RED_PAINT);
        }
      },
      1,
    );
  },
};
