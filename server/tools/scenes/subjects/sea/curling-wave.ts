import { sailingBoat } from '../../elements/boats';
import { breaker, roller } from '../../elements/breaker';
import { cloudSheet } from '../../elements/clouds';
import { mountains } from '../../elements/mountains';
import { birds, sky, sun } from '../../elements/sky';
import { glitter, sea } from '../../elements/water';
import type { Easel } from '../../studio/easel';
import { RED_PAINT, SAILCLOTH } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const curlingWave: Scene = {
  key: 'curling-wave',
  light: 1,
  paint(easel: Easel): void {
    const water = '#0a2450 #0c4c7c #14889c #44c8b4 #c4f4cc';
    sky(easel, 660, '#4c74a8 #b4acb8 #fcc8a0 #ffe0a0');
    sun(easel, [570, 570], 46, '#ffd488');
    cloudSheet(easel, [-80, 560], '#8c7ca8 #f0a898 #ffe8c0', 0.5);
    mountains(easel, {
      base: 662,
      peaks: [[930, 90, 200]],
      rock: '#84749c #d09c94',
      mist: ['#f4c8a4', 0.7],
    });
    sea(easel, 660, '#5c94ac #14688c #0a2c58', '#c4e4dc', 2.2);
    glitter(easel, [570, 660], 100, '#f8b478 #fff4c8', 2.2);
    sailingBoat(easel, [790, 700], 44, RED_PAINT, SAILCLOTH);
    breaker(easel, [390, 880], 660, water);
    roller(easel, [900, 880, 850, 800, 775, 810], water);
    roller(easel, [830, 850, 910, 955, 950, 915], water);
    birds(easel, [790, 240], 4, 20, '#3c3c64');
  },
};
