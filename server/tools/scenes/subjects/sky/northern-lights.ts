import { house } from '../../elements/buildings';
import { hill, scatter } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { sky, stars } from '../../elements/sky';
import { aurora } from '../../elements/sky-lights';
import { fir } from '../../elements/trees';
import { glitter, lake } from '../../elements/water';
import type { Easel } from '../../studio/easel';
import { RED_PAINT } from '../../studio/palette';
import type { Scene } from '../../studio/scene';

export const northernLights: Scene = {
  key: 'northern-lights',
  light: -1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const snow = '#1c2c5c #34548c #6ca4bc #bcf0dc';
    sky(easel, 700, '#080f30 #101f50 #143c68 #247c84');
    stars(easel, 700, 800);
    aurora(easel, [120, 210, 170, 90, 150, 260], 220, 0.55);
    aurora(easel, [520, 470, 500, 540, 470, 430], 200, 0.6);
    aurora(easel, [250, 380, 420, 300, 240, 330, 200], 320);
    mountains(easel, {
      base: 720,
      peaks: [
        [180, 250, 300],
        [800, 290, 330],
        [500, 120, 260],
      ],
      rock: '#0c1438 #1c2c54 #3c6480',
      snow: [snow, 70],
      mist: ['#246078', 0.6],
    });
    const shore = hill(easel, { crest: [690, 705, 716, 700, 690], ramp: snow, depth: 60 });
    const firs = '#050c20 #0c2038 #1c5054';
    scatter(easel, shore, 720, 70, (at) => {
      if (Math.abs(at[0] - 540) > 110) {
        fir(easel, at, chance.between(30, 68), firs);
      }
    });
    house(easel, [560, 716], 46, { walls: RED_PAINT, roof: snow, lamps: true });
    lake(easel, 724, '#4cbca8 #14506c #0c1c48', 0.8);
    glitter(easel, [550, 745], 26, '#e88c3c #ffdc84', 0.8);
    hill(easel, { crest: [880, 905, 970, 1010, 960, 920], ramp: snow, depth: 130 });
    for (const [x, y, height] of [
      [60, 950, 470],
      [170, 960, 290],
      [940, 990, 380],
    ] as const) {
      fir(easel, [x, y], height, firs, snow);
    }
  },
};
