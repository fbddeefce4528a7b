import {
  BARK,
  CORAL,
  CREAM,
  darker,
  GOLD,
  INK,
  lighter,
  PAPER,
  PINE,
  SKY,
  STEEL,
  WOOD,
} from '../colours';
import { type Art, around, at, box, dot, hoop, leaf, line, oval, shape, times } from '../shapes';
import type { Motif } from './motif';

const steam = line('M-16 0c-18-22 16-34 0-60M18-6c-18-22 16-34 0-60', PAPER, 7);

function cup(colour: string): Art {
  return [
    at(0, -128, steam),
    line('M50-88c52-8 52 62-2 58', darker(colour), 14),
    shape('M-56-110H56L52-26Q50 0 24 0H-24Q-50 0-52-26Z', colour),
    oval(0, -110, 56, 11, lighter(colour, 0.6)),
    oval(0, -108, 47, 7, BARK),
    line('M-40-62q10-14 20 0t20 0t20 0t20 0', PAPER, 5),
    times(4, (i) => dot(-30 + i * 20, -36, 3.5, PAPER)),
  ];
}

export const mug: Motif = (p) => cup(p.main);
export const otherMug: Motif = (p) => cup(p.contrast);

export const teapot: Motif = (p) => [
  line('M70-118c84-24 76 88 4 84', p.deep, 15),
  shape('M-70-30C-130-40-116-104-150-128l24-8c30 16 22 48 60 44Z', p.deep),
  shape('M-56 0C-112-40-96-146 0-146S112-40 56 0Z', PAPER),
  shape('M-46-136q46-46 92 0Z', p.deep),
  dot(0, -166, 11, p.main),
  at(0, -70, [around(8, at(0, -8, leaf(34, 16, p.main))), dot(0, 0, 9, GOLD)]),
  box(-58, -8, 116, 9, p.deep),
];

export const kettle: Motif = (p) => [
  line('M-52-118c-14-104 118-104 104 0', INK, 13),
  shape('M60-50l66-66-16-16-62 34Z', STEEL),
  shape('M-86 0C-96-90-60-134 0-134S96-90 86 0Z', p.contrast),
  line('M-62-44q0-44 28-62', lighter(p.contrast, 0.5), 8),
  box(-34, -140, 68, 12, STEEL, 6),
  dot(0, -148, 10, INK),
  box(-90, -12, 180, 14, STEEL, 6),
  at(130, -146, steam, 1, 14),
];

export const stewPot: Motif = (p) => [
  at(-26, -150, steam),
  at(40, -156, steam),
  line('M24-100L92-196', WOOD, 13),
  line('M-90-92h-30v22h30M90-92h30v22h-30', p.deep, 10),
  shape('M-100-112H100V-30Q100 0 70 0H-70Q-100 0-100-30Z', p.main),
  box(-106, -120, 212, 16, p.deep, 8),
  times(5, (i) => at(-64 + i * 32, -34, leaf(44, 18, PAPER), 1, 14)),
];

export const loaf: Motif = () => [
  box(-140, -14, 280, 16, BARK, 8),
  shape('M-112-14C-140-130 140-130 112-14Z', '#d18f45'),
  shape('M-112-14q-4-16-1-26q113 26 226 0q3 10-1 26Z', '#b9753a'),
  times(4, (i) => at(-66 + i * 36, -48, leaf(48, 15, CREAM), 1, 30)),
];

export const pear: Motif = () => [
  line('M0-150q0-24 14-36', BARK, 7),
  at(6, -166, leaf(62, 28, PINE), 1, 72),
  shape('M0-156c38 0 26 48 52 76C92-30 54 0 0 0S-92-30-52-80C-26-108-38-156 0-156', '#c6c04f'),
  shape('M14-152c20 14 14 46 38 72C92-30 54 0 0 0C66-30 20-84 14-152', '#93a850'),
  oval(-24, -44, 24, 22, '#e6a354'),
  line('M-14-130q-6 18-12 32', PAPER, 6),
];

export const peach: Motif = () => [
  oval(0, -6, 92, 13, PAPER),
  at(2, -112, leaf(58, 26, PINE), 1, 56),
  dot(0, -62, 56, '#f4a75c'),
  shape('M0-116a55 55 0 0 1 8 109Q44-64 0-116', CORAL),
  line('M-36-76q4-14 16-20', CREAM, 6),
];

export const mendedBowl: Motif = (p) => [
  box(-44, -14, 88, 14, p.deep),
  shape('M-130-124H130C126-40 70-10 0-10S-126-40-130-124', p.main),
  oval(0, -124, 130, 18, p.deep),
  line('M-34-106l16 30-22 22 26 40M-18-76l48 8 22-38M30-68l26 42', GOLD, 6),
];

export const keepsakeJar: Motif = (p) => [
  box(-80, -196, 160, 196, lighter(SKY, 0.45), 34),
  times(11, (i) =>
    at(
      -44 + (i % 3) * 44,
      -26 - Math.floor(i / 3) * 36,
      box(-22, -12, 44, 24, [p.main, GOLD, PAPER, p.contrast][i % 4] ?? GOLD),
      1,
      ((i * 47) % 70) - 35,
    ),
  ),
  line('M-64-150v70', PAPER, 7),
  box(-60, -222, 120, 30, WOOD, 8),
  line('M-58-190H58l22 34', p.main, 5),
];

export const bucket: Motif = (p) => [
  line('M96-40L150-330', WOOD, 10),
  shape('M62-52l72 12 8 42H38Z', GOLD),
  line('M66-26l-8 24M90-22l-4 22M114-20v20', WOOD, 3),
  at(-40, 0, [
    times(5, (i) => dot(-40 + i * 20, -112 - (i % 2) * 12, 18, PAPER)),
    shape('M-62-108H62L48 0H-48Z', p.main),
    line('M-60-100q60 84 120 0', PAPER, 5),
    hoop(-24, -170, 11, PAPER, 4),
    hoop(18, -196, 8, PAPER, 4),
  ]),
];
