import {
  BARK,
  CORAL,
  CREAM,
  darker,
  GOLD,
  GREEN,
  INK,
  lighter,
  mix,
  NIGHT,
  PAPER,
  SKY,
  STEEL,
  WOOD,
} from '../colours';
import { type Art, at, box, dot, faint, leaf, line, oval, shape, times } from '../shapes';
import { star } from './desk';
import type { Motif } from './motif';
import { cloud, moon, tree } from './nature';

function windowOn(sky: string, view: Art, hill: string, curtain: string): Art {
  return [
    box(-124, -134, 248, 268, PAPER, 6),
    box(-110, -120, 220, 240, sky, 0),
    view,
    shape('M-110 70Q-50 26 10 70T110 56V120H-110Z', hill),
    line('M0-120V120M-110 0H110', PAPER, 8),
    box(-138, 126, 276, 14, CREAM),
    [1, -1].map((side) =>
      at(0, 0, shape('M-146-144H-84Q-84-20-128 34L-116 116H-146Z', curtain), side),
    ),
    line('M-156-144H156', BARK, 7),
  ];
}

export const dayWindow: Motif = (p) =>
  windowOn(
    SKY,
    [dot(46, -58, 30, GOLD), at(-50, -36, cloud(p), 0.4)],
    GREEN,
    lighter(p.main, 0.25),
  );
export const nightWindow: Motif = (p) =>
  windowOn(
    '#222a4b',
    [at(48, -60, moon(p), 0.7), at(-46, -74, star(p), 0.3), at(-30, -28, star(p), 0.2)],
    NIGHT,
    p.main,
  );

export const door: Motif = (p) => [
  box(-104, -400, 208, 400, PAPER),
  box(-90, -386, 180, 386, '#fbdc8c', 0),
  dot(36, -270, 34, GOLD),
  shape('M-90-110Q0-170 90-120V0H-90Z', GREEN),
  shape('M-90-386L-14-362V22L-90 0Z', p.main),
  shape('M-76-350l48 14v130l-48-4ZM-76-160l48 4V-14l-48-12Z', darker(p.main)),
  dot(-26, -180, 7, GOLD),
];

export const lamp: Motif = (p) => [
  faint(0.35, shape('M-72-150H72L130 0H-130Z', '#ffe9a8')),
  line('M0-150V-60', BARK, 8),
  shape('M-24 0C-64-50-30-100 0-100S64-50 24 0Z', p.contrast),
  shape('M-44-250H44L76-146H-76Z', '#fbdc8c'),
  line('M-22-244l-14 92M0-244v92M22-244l14 92', GOLD, 3),
];

export const bed: Motif = (p) => [
  box(-220, -200, 22, 200, WOOD, 10),
  box(200, -130, 22, 130, WOOD, 10),
  box(-200, -100, 402, 62, CREAM, 10),
  at(-142, -122, box(-56, -24, 112, 48, PAPER, 22), 1, 12),
  shape('M-90-128Q60-160 200-116V-26H-90Z', p.main),
  box(-100, -134, 44, 110, PAPER, 12),
  times(10, (i) => at(-20 + (i % 5) * 46, -100 + Math.floor(i / 5) * 44, star(p), 0.3)),
];

export const armchair: Motif = (p) => [
  line('M-84-30l-10 30M84-30l10 30', BARK, 12),
  box(-96, -250, 192, 200, p.main, 56),
  [-36, 0, 36].map((x) => dot(x, -196, 5, p.deep)),
  box(-96, -104, 192, 74, darker(p.main), 12),
  box(-86, -112, 172, 40, lighter(p.main, 0.2), 16),
  box(-130, -156, 48, 130, darker(p.main, 0.3), 24),
  box(82, -156, 48, 130, darker(p.main, 0.3), 24),
];

export const chair: Motif = () => [
  line('M-60-236L-48-100L-60 0M44-100L54 0M-52-46H48', BARK, 10),
  line('M-50-102H52', WOOD, 15),
  line('M-58-230l6 66', WOOD, 18),
];

export const sideTable: Motif = () => [
  line('M0-150V-30M-50 0L0-34L50 0', BARK, 11),
  box(-96, -164, 192, 16, WOOD, 8),
];

export const coatHooks: Motif = (p) => [
  box(-170, -14, 340, 28, WOOD, 8),
  shape('M-90 6C-150 30-160 110-164 200h30l-2 62H-44l-2-62h30C-20 110-30 30-90 6', p.main),
  line('M-90 56V260M-134 200l6-100M-46 200l-6-100', p.deep, 4),
  shape('M-90 6l-32 26 32 34 32-34Z', p.deep),
  times(4, (i) => dot(-78, 96 + i * 38, 5, GOLD)),
  line('M56 110L90 4l34 106', p.deep, 6),
  box(32, 100, 116, 110, p.contrast, 14),
  at(90, 186, leaf(62, 34, PAPER), 1, 12),
  [-90, 0, 90].map((x) => dot(x, 0, 9, BARK)),
];

export const shoes: Motif = (p) =>
  [[46, -22, darker(p.contrast)] as const, [-20, 0, p.contrast] as const].map(([x, y, colour]) =>
    at(x, y, [
      shape('M-96-16L-92-92Q-56-66-30-104C0-64 40-62 76-52Q104-44 102-16Z', colour),
      shape('M56-57Q104-48 102-16H46Z', CREAM),
      line('M-24-78l14-12M-6-64l14-12M14-54l12-12M-12-88c-10-40 34-34 0 0', PAPER, 5),
      dot(-62, -48, 12, PAPER),
      box(-100, -20, 206, 20, PAPER, 9),
    ]),
  );

const landscape: Motif = (p) => [
  box(-110, -84, 220, 168, SKY, 0),
  dot(48, -34, 26, GOLD),
  shape('M-110 20Q-50-40 20 24T110 10V84H-110Z', GREEN),
  shape('M-110 56Q0 10 110 56V84H-110Z', p.main),
  at(-58, 50, tree(p), 0.28),
];

function easelWith(picture: Art): Art {
  return [
    line('M0-400L-96 0M0-400L96 0M0-300V-20', WOOD, 13),
    box(-122, -346, 244, 192, PAPER),
    at(0, -250, picture),
    box(-140, -158, 280, 16, BARK),
    box(-26, -358, 52, 18, BARK),
  ];
}

export const easel: Motif = (p) => easelWith(landscape(p));
export const freshEasel: Motif = () =>
  easelWith([
    line('M-104 20Q-50-40 20 24T104 10M-104 56Q0 10 104 56', STEEL, 3),
    dot(48, -34, 26, GOLD),
    line('M-84 54q40-18 80-14', GREEN, 20),
  ]);
export const painting: Motif = (p) => [
  box(-136, -110, 272, 220, darker(GOLD)),
  box(-128, -102, 256, 204, GOLD),
  box(-116, -90, 232, 180, PAPER),
  landscape(p),
  line('M56 72q8-20 10-4t10-2t20 0', PAPER, 3),
];

export const brushes: Motif = (p) => [
  [p.main, GOLD, p.contrast].map((colour, i) =>
    at(
      0,
      -20,
      [line('M0 0V-150', BARK, 8), at(0, -156, leaf(58, 24, colour)), box(-6, -166, 12, 24, STEEL)],
      1,
      i * 15 - 15,
    ),
  ),
  box(-42, -100, 84, 100, PAPER, 14),
  box(-42, -64, 84, 26, p.main, 0),
];

export const washing: Motif = (p) => [
  line('M-230-290V0M230-290V0', BARK, 9),
  line('M-230-280Q0-236 230-280', INK, 3),
  at(-130, -266, shape('M-36 0H36L72 30L54 52L38 40V120H-38V40L-54 52L-72 30Z', p.contrast), 1, 5),
  box(-40, -260, 116, 160, PAPER),
  line('M-36-128H72M-36-142H72', p.main, 6),
  line('M120-256v60l22 12M172-262v60l22 12', GOLD, 22),
  [-156, -104, -28, 64, 120, 172].map((x) => line(`M${x}-274v20`, WOOD, 6)),
];

export const steps: Motif = (p) =>
  times(4, (i) => [
    box(-220 + i * 110, -50 - i * 56, 111, 50 + i * 56, mix(p.main, p.deep, i / 4), 0),
    box(-226 + i * 110, -56 - i * 56, 117, 12, PAPER),
  ]);

export const cat: Motif = () => [
  shape('M-70 0C-90-96 90-110 84 0Z', '#dd9550'),
  line('M-4-74l4 22M22-74l-2 22M48-62l-8 18', '#b06a35', 7),
  line('M78-14Q70 8 0-2', '#b06a35', 18),
  shape('M-92-44l-4-46 32 20h14l30-20-2 46Z', '#e8a865'),
  oval(-57, -36, 40, 34, '#e8a865'),
  line('M-82-38q8 8 16 0M-48-38q8 8 16 0', INK, 3),
  oval(-57, -26, 5, 3, CORAL),
];

export const wallEdge: Motif = (p) => [
  box(0, -570, 110, 570, p.deep, 0),
  box(0, -24, 110, 24, PAPER, 0),
];
