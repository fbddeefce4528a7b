import {
  BARK,
  BLUE,
  CORAL,
  CREAM,
  darker,
  GOLD,
  GREEN,
  INK,
  lighter,
  PAPER,
  PINE,
  SKY,
  WOOD,
} from '../colours';
import { type Art, around, at, box, dot, leaf, line, oval, shape, times } from '../shapes';
import type { Motif } from './motif';

export const sun: Motif = () => [
  around(14, line('M0-72v-20', GOLD, 8)),
  dot(0, 0, 56, GOLD),
  dot(-5, -5, 42, lighter(GOLD, 0.22)),
];
export const moon: Motif = () => shape('M10-48A48 48 0 1 0 46 18A40 40 0 0 1 10-48', '#fbe3a0');

function cloudOf(colour: string): Art {
  return [box(-100, -14, 200, 52, colour, 26), dot(-34, -16, 40, colour), dot(22, -24, 48, colour)];
}

export const cloud: Motif = () => cloudOf(PAPER);
export const rain: Motif = () => [
  times(10, (i) =>
    line(
      `M${-70 + (i % 5) * 38 - Math.floor(i / 5) * 12} ${56 + Math.floor(i / 5) * 44 + (i % 2) * 12}l-6 18`,
      BLUE,
      6,
    ),
  ),
  cloudOf('#93a4b8'),
];
export const rainbow: Motif = () =>
  [CORAL, GOLD, GREEN, BLUE].map((colour, i) =>
    line(`M${-150 + i * 20} 0a1 1 0 0 1 ${300 - i * 40} 0`, colour, 19),
  );
export const breeze: Motif = () =>
  line('M-110 0H50c50 0 44-62 6-54M-80 28H90c44 0 40 52 6 46M-60-28H-6c34 0 30-44 2-38', PAPER, 8);
export const ripples: Motif = (p) =>
  times(3, (i) =>
    line(`M${i * 26} ${-24 - i * 20}q${22 + i * 14} ${24 + i * 20} 0 ${48 + i * 40}`, p.main, 6),
  );
export const sparkles: Motif = () =>
  (
    [
      [0, 0, 1],
      [46, -38, 0.6],
      [-38, -46, 0.45],
    ] as const
  ).map(([x, y, size]) =>
    at(x, y, shape('M0-30Q4-4 26 0Q4 4 0 30Q-4 4-26 0Q-4-4 0-30', GOLD), size),
  );

function treeOf(colour: string): Art {
  return [
    dot(-56, -200, 66, darker(colour)),
    dot(58, -206, 68, darker(colour)),
    dot(0, -268, 78, colour),
    dot(-14, -196, 66, colour),
    shape('M-14 0L-6-230H6L14 0Z', BARK),
    line('M0-130l-44-56M0-160l44-56', BARK, 8),
    times(9, (i) =>
      at(
        Math.cos(i * 2.4) * 84,
        -222 + Math.sin(i * 2.4) * 66,
        leaf(24, 13, lighter(colour)),
        1,
        i * 50,
      ),
    ),
  ];
}

export const tree: Motif = () => treeOf(GREEN);
export const autumnTree: Motif = () => treeOf('#e08a3c');
export const fallingLeaves: Motif = () =>
  [CORAL, GOLD, WOOD, CORAL, GOLD].map((colour, i) =>
    at(-80 + i * 42, ((i * 67) % 130) - 50, leaf(44, 24, colour), 1, i * 70 + 30),
  );

function pot(colour: string): Art {
  return [shape('M-46-70H46L35 0H-35Z', colour), box(-53, -86, 106, 22, lighter(colour, 0.18), 5)];
}

export const plant: Motif = () => [
  times(7, (i) =>
    at(
      0,
      -76,
      [
        line('M0 0V-70', PINE, 4),
        at(0, -44, [
          leaf(104 + (i % 2) * 36, 44, i % 2 ? GREEN : PINE),
          line('M0-6V-80', lighter(GREEN), 2),
        ]),
      ],
      1,
      (i - 3) * 19,
    ),
  ),
  pot('#cb744c'),
];

export const sprout: Motif = () => [
  line('M0 0q-6-30 0-56', PINE, 6),
  at(0, -52, leaf(58, 32, GREEN), 1, 52),
  at(0, -44, leaf(48, 28, PINE), 1, -58),
];
export const seedling: Motif = (p) => [at(0, -82, sprout(p)), pot('#cb744c')];

export const bloom: Motif = (p) => [around(9, oval(0, -24, 10, 18, p.main)), dot(0, 0, 13, GOLD)];
export const flowers: Motif = (p) =>
  [-1, 0, 1].map((i) =>
    at(
      i * 8,
      0,
      [
        line('M0 0V-130', PINE, 5),
        at(0, -40, leaf(50, 20, GREEN), 1, i < 0 ? -40 : 40),
        at(0, -140, bloom({ ...p, main: i ? p.main : PAPER })),
      ],
      i ? 0.85 : 1.1,
      i * 26,
    ),
  );
export const jug: Motif = (p) => [
  shape('M-24-124H24C16-90 76-50 34 0H-34C-76-50-16-90-24-124', p.contrast),
  line('M-38-50H38M-38-34H38', PAPER, 4),
];
export const vase: Motif = (p) => [at(0, -96, flowers(p)), jug(p)];

export const wheat: Motif = () =>
  times(5, (stalk) =>
    at(
      0,
      0,
      [
        line('M0 0V-230', WOOD, 4),
        times(5, (i) =>
          [-32, 32].map((turn) => at(0, -160 - i * 18, leaf(30, 13, '#dfa53c'), 1, turn)),
        ),
      ],
      1,
      stalk * 11 - 22,
    ),
  );

export const bird: Motif = (p) => [
  line('M-4-20V0M10-20V0', INK, 3),
  shape('M44-76l20 7-20 7Z', GOLD),
  shape('M-72-70L-20-56C4-56 0-92 26-92C60-92 54-16 4-16C-30-16-44-44-72-70', p.main),
  shape('M46-60C42-30 24-16 4-16C10-40 24-56 46-60', CREAM),
  at(14, -48, leaf(54, 24, p.deep), 1, -82),
  dot(31, -74, 3.5, INK),
];

export const heron: Motif = () => [
  oval(0, 0, 120, 20, SKY),
  line('M0-150V0M8-150l46 50-50 14', WOOD, 6),
  line('M40-196C100-230 10-280 44-322', PAPER, 22),
  shape('M-96-130C-60-230 60-240 58-186S-20-136-96-130', PAPER),
  shape('M-104-124C-60-220 30-226 30-190S-40-136-104-124', '#7e95ab'),
  shape('M60-334l74 14-74 6Z', GOLD),
  oval(50, -325, 22, 15, PAPER),
  line('M54-337Q20-342-2-322', INK, 5),
  dot(56, -327, 3, INK),
];

export const snail: Motif = (p) => [
  line('M84-70l-8-40M96-70l14-38', WOOD, 5),
  dot(76, -112, 6, BARK),
  dot(110, -110, 6, BARK),
  shape('M-110 0Q-40-30 56-30C56-96 122-92 112-40Q106 0 60 0Z', '#e8cb9a'),
  dot(-8, -78, 66, p.contrast),
  line(
    'M-8-78c14-4 16 20-2 22c-30 2-32-42-2-46c48-4 54 66 4 72c-30 2-48-20-48-42',
    darker(p.contrast, 0.35),
    6,
  ),
  dot(96, -56, 3.5, INK),
  line('M92-40q8 5 14-2', INK, 2.5),
];

export const wateringCan: Motif = (p) => [
  line('M56-112c76-10 70 84 4 84', darker(p.contrast), 12),
  line('M-50-34L-136-118', darker(p.contrast), 16),
  at(-142, -124, oval(0, 0, 26, 10, GOLD), 1, -46),
  shape('M-54-134H54L66 0H-66Z', p.contrast),
  line('M-54-104H54M-60-28H60', lighter(p.contrast), 5),
];
