import {
  BARK,
  CORAL,
  CREAM,
  darker,
  GOLD,
  INK,
  lighter,
  PAPER,
  SKY,
  STEEL,
  WOOD,
} from '../colours';
import { at, box, dot, faint, line, shape, times } from '../shapes';
import type { Motif } from './motif';
import { rain, sun } from './nature';

export const bench: Motif = () => [
  line('M-130-200V0M130-200V0', INK, 10),
  times(3, (i) => box(-160, -206 + i * 30, 320, 22, WOOD, 6)),
  box(-172, -106, 344, 20, darker(WOOD), 8),
];

export const house: Motif = (p) => [
  box(44, -256, 28, 70, p.deep),
  box(-100, -160, 200, 160, '#f4dcae'),
  shape('M-122-154L0-262L122-154Z', p.main),
  dot(0, -194, 16, CREAM),
  box(-70, -104, 52, 104, p.contrast, 6),
  dot(-28, -50, 4, GOLD),
  box(12, -112, 62, 60, GOLD),
  line('M43-112v60M12-82h62', PAPER, 5),
];

export const signpost: Motif = (p) => [
  box(-8, -300, 16, 300, BARK),
  shape('M-60-286H90l32 28-32 28H-60Z', p.main),
  shape('M60-212H-90l-32 28 32 28H60Z', PAPER),
  at(24, -258, sun(p), 0.24),
  at(-24, -192, rain(p), 0.22),
];

export const umbrella: Motif = (p) => [
  line('M0-280V-24c0 34-44 34-44 2', BARK, 8),
  shape('M-150-150C-140-304 140-304 150-150q-50-34-100 0q-50-34-100 0q-50-34-100 0', p.main),
  shape('M0-266Q-56-236-50-150q50-34 100 0Q56-236 0-266', PAPER),
];

export const bus: Motif = (p) => [
  box(-200, -190, 400, 164, p.main, 30),
  box(-200, -84, 400, 16, CREAM, 0),
  times(4, (i) => box(-178 + i * 74, -166, 62, 64, lighter(SKY), 9)),
  box(124, -166, 54, 128, lighter(SKY), 9),
  line('M151-164v124', p.deep, 4),
  dot(192, -52, 9, GOLD),
  [-120, 70].map((x) => [dot(x, -28, 32, INK), dot(x, -28, 13, CREAM)]),
];

export const postbox: Motif = () => [
  box(-60, -24, 120, 24, INK),
  box(-52, -230, 104, 210, CORAL),
  shape('M-64-222C-60-284 60-284 64-222Z', darker(CORAL)),
  box(-34, -198, 68, 14, INK),
  box(-26, -156, 52, 60, PAPER),
  line('M-14-138h28M-14-118h28', STEEL, 4),
];

export const streetLamp: Motif = () => [
  faint(0.25, dot(0, -350, 84, '#ffe9a8')),
  line('M0-320V0', INK, 10),
  box(-14, -60, 28, 60, INK),
  shape('M-32-380H32L20-320H-20Z', '#fbdc8c'),
  shape('M-42-378L0-410L42-378Z', INK),
];

export const kite: Motif = (p) => [
  line('M0 80C-10 150-90 110-120 190', INK, 2.5),
  shape('M0-84L62-16L0 84L-62-16Z', p.contrast),
  shape('M0-84L62-16H-62L0 84Z', GOLD),
  (
    [
      [-20, 120],
      [-66, 138],
      [-106, 166],
    ] as const
  ).map(([x, y]) => at(x, y, shape('M-14-10L14 10V-10L-14 10Z', p.main), 1, 60)),
];

export const ball: Motif = (p) => [
  dot(0, -44, 44, PAPER),
  shape('M0-88a44 44 0 0 0 0 88Q-36-44 0-88', p.contrast),
  shape('M0-88a44 44 0 0 1 0 88Q36-44 0-88', GOLD),
];

export const bunting: Motif = (p) => [
  line('M-400 0Q0 120 400 0', p.deep, 3),
  times(11, (i) =>
    at(
      (i - 5) * 70,
      60 - (i - 5) ** 2 * 1.84,
      shape('M-24 0H24L0 52Z', [p.main, GOLD, PAPER][i % 3] ?? GOLD),
      1,
      (5 - i) * 3,
    ),
  ),
];

export const lighthouse: Motif = (p) => [
  faint(0.55, shape('M0-300L-540-400V-220ZM0-300L440-380V-240Z', '#ffe9a8')),
  shape('M-36-270H36L60 0H-60Z', PAPER),
  shape('M-41-216H41l5 54H-46ZM-50-108H50l5 54H-55Z', CORAL),
  box(-26, -326, 52, 54, GOLD),
  shape('M-40-324L0-362L40-324Z', p.deep),
  box(-50, -278, 100, 12, p.deep),
  box(-13, -42, 26, 42, p.deep, 10),
];

export const windingPath: Motif = () =>
  shape(
    'M-170 0C-120-70 150-70 40-110S60-170 150-176C90-160 40-146 130-116C260-70 40-40 40 0Z',
    CREAM,
  );
