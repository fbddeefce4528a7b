import { giraffe } from '../../elements/animals';
import { cloudSheet } from '../../elements/clouds';
import { grasses, hill } from '../../elements/land';
import { mountains } from '../../elements/mountains';
import { birds, glow, sky, sun } from '../../elements/sky';
import { tree } from '../../elements/trees';
import { veil } from '../../studio/colour';
import type { Easel } from '../../studio/easel';
import type { Scene } from '../../studio/scene';

export const acaciaSunset: Scene = {
  key: 'acacia-sunset',
  light: 1,
  paint(easel: Easel): void {
    const plain = '#30141f #70281f #c45c20 #f8ac44';
    const leaves = '#1c121f #38242c #70482c #e4903c';
    sky(easel, 720, '#54285c #b43c50 #f47c34 #ffb844 #ffd878');
    cloudSheet(easel, [-80, 620], '#602854 #c4444c #ff9c48 #ffe090', 0.52, -0.1);
    sun(easel, [640, 590], 92, '#ffc858');
    mountains(easel, {
      base: 722,
      peaks: [
        [130, 170, 420],
        [950, 80, 300],
      ],
      rock: '#84385c #b8505c #ec8458',
      mist: ['#f8a050', 0.8],
    });
    hill(easel, { crest: [718, 714, 720, 712], ramp: veil(plain, '#f8a050', 0.35), depth: 90 });
    for (const [x, size] of [
      [90, 46],
      [900, 66],
      [250, 26],
    ] as const) {
      tree(easel, {
        at: [x, 735],
        size: [size, size * 1.1],
        leaves: veil(leaves, '#d86840', 0.4),
        bark: '#7c3430 #7c3430',
        clearance: 0.7,
        clumps: 16,
        leaf: 1.6,
        flatten: 0.35,
      });
    }
    hill(easel, { crest: [775, 765, 772, 780, 770], ramp: plain, grass: 56, depth: 230 });
    glow(easel, [640, 770], 330, '#ffc858', 0.55, 0.3);
    tree(easel, {
      at: [370, 830],
      size: [340, 620],
      lean: 50,
      leaves,
      bark: '#1c101c #301824 #84381f',
      clearance: 0.68,
      clumps: 50,
      leaf: 3.4,
      flatten: 0.3,
      stoutness: 0.095,
    });
    giraffe(easel, [640, 800], 98, '#2c1420');
    giraffe(easel, [800, 806], -58, '#2c1420');
    grasses(easel, [300, 826, 450, 850], 200, 44, plain);
    grasses(easel, [0, 980, 1000, 1040], 600, 150, plain);
    birds(easel, [810, 450], 6, 11, '#541c30');
  },
};
