import { sailingBoat } from '../../elements/boats';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { mountains } from '../../elements/mountains';
import { birds, sky, sun } from '../../elements/sky';
import { glitter, sea } from '../../elements/water';
import type { Easel } from '../../studio/easel';
import type { Scene } from '../../studio/scene';

export const eveningSail: Scene = {
  key: 'evening-sail',
  light: -1,
  paint(easel: Easel): void {
    sky(easel, 620, '#34306c #8c4884 #ec7468 #ffb45c #ffd884');
    sun(easel, [360, 540], 54, '#ffc060');
    const cloud = '#48306c #94447c #f47c64 #ffc878 #fff0b4';
    cloudSheet(easel, [-80, 540], cloud, 0.6);
    cumulus(easel, [920, 590], [520, 190], cloud);
    mountains(easel, {
      base: 622,
      peaks: [
        [20, 100, 240],
        [190, 45, 130],
      ],
      rock: '#64386c #a8546c',
      mist: ['#e8846c', 0.6],
    });
    sea(easel, 620, '#e8906c #84508c #3c3c7c #1c2858', '#ffa884');
    glitter(easel, [360, 620], 150, '#f8844c #ffcc68 #fff4c4');
    sailingBoat(easel, [190, 660], 24, '#302040 #60385c', '#7c4874 #e89880');
    sailingBoat(
      easel,
      [610, 790],
      195,
      '#14142f #2c2850 #64406c',
      '#7c5488 #e89884 #ffdcac #fff0cc',
    );
    birds(easel, [270, 340], 5, 17, '#40244c');
  },
};
