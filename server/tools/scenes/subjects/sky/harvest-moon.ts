import { goose } from '../../elements/animals';
import { cloudSheet, cumulus } from '../../elements/clouds';
import { spire, stalk } from '../../elements/flowers';
import { grasses, hill, scatter } from '../../elements/land';
import { moon, sky, stars } from '../../elements/sky';
import { copse } from '../../elements/trees';
import { glitter, lake } from '../../elements/water';
import type { Easel } from '../../studio/easel';
import { series } from '../../studio/geometry';
import type { Scene } from '../../studio/scene';

export const harvestMoon: Scene = {
  key: 'harvest-moon',
  light: 1,
  paint(easel: Easel): void {
    const { chance } = easel;
    const cloud = '#1c2454 #38447c #7c7cac #ecd4bc #fff4d4';
    const reeds = '#0c102c #242c50 #7c7078 #e4c490';
    sky(easel, 740, '#0c1850 #1c3488 #4454ac #d890a0');
    stars(easel, 640, 420);
    cloudSheet(easel, [-80, 600], '#24306c #54609c #b4acc4', 0.4);
    moon(easel, [530, 360], 195, '#7c90e0');
    cumulus(easel, [170, 620], [700, 270], cloud);
    cumulus(easel, [850, 660], [620, 200], cloud);
    hill(easel, { crest: [690, 715, 730, 705, 680], ramp: '#2c3068 #48487c', rough: 7 });
    scatter(
      easel,
      () => 738,
      745,
      60,
      (at) => {
        if (Math.abs(at[0] - 530) > 130) {
          copse(easel, at, chance.between(10, 26), '#141840 #2c3464 #6c6890');
        }
      },
    );
    lake(easel, 746, '#8c7cac #2c3878 #101844');
    glitter(easel, [530, 746], 130, '#d8a484 #fff0c4');
    for (const [x, y, size, beat] of [
      [215, 520, 26, 1],
      [295, 470, 32, -0.7],
      [385, 455, 42, 1],
      [480, 385, 52, -0.8],
      [610, 335, 72, 1.1],
      [775, 235, 40, 0.9],
    ] as const) {
      goose(easel, [x, y], size, beat, '#141434 #38345c #8c7480');
    }
    for (const left of [-20, 740]) {
      grasses(easel, [left, 990, left + 280, 1040], 200, 270, reeds);
      series(14, () =>
        spire(
          easel,
          stalk(easel, [left + chance.between(0, 280), 1020], chance.between(170, 330), 3, reeds),
          64,
          reeds,
          0.1,
        ),
      );
    }
  },
};
