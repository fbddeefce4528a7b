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
  ROSE,
  SKY,
  STEEL,
  WOOD,
} from '../colours';
import { type Art, around, at, box, dot, hoop, line, oval, shape, times } from '../shapes';
import type { Motif } from './motif';

/** Wavy lines that stand for handwriting. */
function writing(x: number, y: number, rows: number, waves: number, colour: string): Art {
  return times(rows, (row) =>
    line(`M${x} ${y + row * 24}q5-6 10 0${'t10 0'.repeat(waves - (row % 3))}`, colour, 3),
  );
}

export const heart: Motif = () => shape('M0 34C-70-10-30-58 0-22C30-58 70-10 0 34', CORAL);
export const star: Motif = () => around(5, shape('M-13 0L0-34L13 0L0 8Z', GOLD));

export const notebook: Motif = (p) => [
  box(-160, -206, 320, 206, p.deep, 10),
  shape('M0-204Q-70-226-150-212V-14Q-70-26 0-8Z', PAPER),
  shape('M0-204Q70-226 150-212V-14Q70-26 0-8Z', lighter(CREAM, 0.5)),
  line('M0-202V-10', darker(CREAM), 2),
  writing(-126, -172, 6, 9, p.main),
  times(3, (i) => [at(34, -164 + i * 52, star(p), 0.45), writing(58, -164 + i * 52, 1, 6, p.deep)]),
  shape('M8-10h16v40l-8-8-8 8Z', p.contrast),
];

export const pencil: Motif = () => [
  box(-9, -170, 18, 142, GOLD, 1),
  box(2, -170, 7, 142, darker(GOLD), 1),
  shape('M-9-28H9L0 0Z', CREAM),
  shape('M-3-10H3L0 0Z', INK),
  box(-9, -190, 18, 22, ROSE, 5),
  box(-9, -174, 18, 8, STEEL, 0),
];

export const checklist: Motif = (p) => [
  box(-100, -270, 200, 270, WOOD, 12),
  box(-86, -250, 172, 236, PAPER),
  box(-36, -280, 72, 38, p.deep, 9),
  times(4, (i) => [
    box(-68, -216 + i * 50, 26, 26, p.glow),
    line(`M-64 ${-206 + i * 50}l9 10 18-24`, p.main, 6),
    writing(-24, -202 + i * 50, 1, 8 - (i % 2) * 2, p.deep),
  ]),
];

export const envelope: Motif = (p) => [
  box(-110, -140, 220, 140, PAPER, 6),
  line('M-106-4L-26-72M106-4L26-72', darker(CREAM, 0.1), 3),
  shape('M-108-138H108L0-52Z', CREAM),
  at(0, -62, heart(p), 0.6),
];

export const letter: Motif = (p) => [
  shape('M-120-140L0-226L120-140V0H-120Z', p.deep),
  box(-96, -258, 192, 220, PAPER),
  writing(-70, -222, 5, 13, p.deep),
  shape('M-120-140L0-62L120-140V0H-120Z', p.main),
  shape('M-120 0L0-86L120 0Z', lighter(p.main, 0.2)),
  dot(0, -72, 15, GOLD),
];

export const note: Motif = (p) => [
  shape('M-60-60H60V40L40 60H-60Z', '#fbe08e'),
  shape('M60 40H40V60Z', GOLD),
  at(0, -12, heart(p), 0.55),
  writing(-40, 30, 1, 6, p.deep),
  dot(0, -54, 7, p.deep),
];

export const calendar: Motif = (p) => [
  box(-110, -110, 220, 220, PAPER, 8),
  box(-110, -110, 220, 50, p.main, 8),
  line('M-60-122v28M60-122v28', INK, 8),
  times(20, (i) =>
    box(
      -88 + (i % 5) * 37,
      -42 + Math.floor(i / 5) * 36,
      26,
      24,
      i % 5 === 3 ? p.contrast : p.glow,
      5,
    ),
  ),
  hoop(36, 6, 26, CORAL, 5),
];

export const clock: Motif = (p) => [
  dot(0, 0, 76, p.deep),
  dot(0, 0, 64, PAPER),
  around(12, line('M0-55v6', p.deep, 3)),
  line('M-24-20L0 0L32-32', INK, 6),
  dot(0, 0, 7, CORAL),
];

export const hourglass: Motif = (p) => [
  shape(
    'M-56-206H56C56-140 10-124 10-108S56-76 56-10H-56C-56-76-10-92-10-108S-56-140-56-206',
    PAPER,
  ),
  shape('M-42-166H42Q30-138 0-114Q-30-138-42-166M-50-12Q-26-52 0-62Q26-52 50-12Z', GOLD),
  line('M0-116v60', GOLD, 3),
  line('M-68-206V-10M68-206V-10', WOOD, 7),
  box(-82, -220, 164, 18, p.deep, 8),
  box(-82, -16, 164, 18, p.deep, 8),
];

export function phone(showing: Motif): Motif {
  return (p) => [
    box(-60, -220, 120, 220, INK, 18),
    box(-52, -210, 104, 200, lighter(p.glow), 12),
    box(-16, -204, 32, 6, INK),
    at(0, -122, showing(p), 0.8),
    box(-38, -58, 62, 14, PAPER, 7),
    box(-14, -38, 52, 14, p.main, 7),
  ];
}

export const books: Motif = (p) =>
  [p.deep, p.contrast, p.main].map((colour, i) =>
    at((i % 2) * 14, -i * 36, [
      box(-100 + i * 10, -36, 200 - i * 20, 36, colour, 7),
      box(-84 + i * 10, -28, 182 - i * 20, 20, PAPER),
      line(`M${-70 + i * 10}-18h130`, CREAM, 3),
    ]),
  );

export const camera: Motif = (p) => [
  box(-92, -160, 36, 18, CORAL),
  box(-40, -172, 84, 34, STEEL, 8),
  box(-120, -146, 240, 146, CREAM, 18),
  box(-120, -108, 240, 84, p.deep, 0),
  dot(0, -70, 60, STEEL),
  dot(0, -70, 48, INK),
  dot(0, -70, 30, BLUE),
  dot(-11, -81, 9, PAPER),
  box(70, -134, 34, 18, GOLD),
];

export const radio: Motif = (p) => [
  line('M60-130l56-100', INK, 4),
  line('M-56-130v-28H40v28', BARK, 10),
  box(-116, -136, 232, 132, p.main, 22),
  dot(-50, -70, 48, CREAM),
  times(5, (i) => line(`M-82 ${-94 + i * 12}h64`, WOOD, 4)),
  box(14, -112, 84, 34, PAPER, 6),
  line('M66-108v26', CORAL, 4),
  dot(34, -44, 15, GOLD),
  dot(78, -44, 15, p.deep),
  line('M-80-2h20M60-2h20', INK, 8),
];

export const music: Motif = (p) => [
  oval(-30, 26, 15, 11, p.deep),
  oval(22, 14, 15, 11, p.deep),
  line('M-18 24V-34L34-46V12M-18-24L34-36', p.deep, 6),
];

export const glasses: Motif = (p) => [
  [-44, 44].map((x) => [dot(x, -34, 34, PAPER), hoop(x, -34, 34, p.deep, 7)]),
  line('M-10-40q10-10 20 0M-78-42l-16-6M78-42l16-6', p.deep, 7),
];

export const key: Motif = (p) => [
  line('M-56 0q-50 30-46 70', p.main, 5),
  at(-102, 86, heart(p), 0.7),
  hoop(-46, 0, 28, GOLD, 16),
  line('M-16 0H96M62 0v26M88 0v32', GOLD, 15),
];

export const gift: Motif = (p) => [
  line('M0-126C-84-196-76-108 0-126C76-108 84-196 0-126', GOLD, 11),
  box(-70, -100, 140, 100, p.main),
  box(-80, -126, 160, 32, lighter(p.main, 0.2)),
  box(-12, -126, 24, 126, GOLD, 0),
];

export const rosette: Motif = (p) => [
  shape('M-34 20l-28 116 32-14 20 26L12 30M34 20l28 116-32-14-20 26L-12 30', p.contrast),
  around(14, dot(0, -56, 17, p.main)),
  dot(0, 0, 58, p.main),
  dot(0, 0, 44, PAPER),
  star(p),
];

export const map: Motif = (p) => [
  times(3, (i) =>
    shape(
      `M${-180 + i * 120} ${-240 + (i % 2) * 20}l120 ${i % 2 ? -20 : 20}v220l-120 ${i % 2 ? 20 : -20}Z`,
      i % 2 ? CREAM : PAPER,
    ),
  ),
  line('M-172-70C-80-40-70-150 20-110S120-60 172-90', SKY, 16),
  oval(-10, -180, 46, 24, p.glow),
  oval(110, -44, 40, 18, p.glow),
  times(5, (i) => dot(-140 + i * 62, -196 + ((i * 70) % 150), 11, GREEN)),
  line('M-120-44C-170-150-60-170-40-120S80-90 110-150', p.deep, 4),
  dot(-120, -44, 9, p.deep),
  shape('M110-148c-54-66 54-66 0 0', CORAL),
  dot(110, -180, 6, PAPER),
];

export function bubble(holding?: Motif): Motif {
  return (p) => [
    box(-72, -54, 144, 108, PAPER, 44),
    shape('M-40 44l-16 40 52-34Z', PAPER),
    holding ? at(0, 2, holding(p), 0.85) : times(3, (i) => dot(-30 + i * 30, 0, 9, p.main)),
  ];
}

export function thought(holding: Motif, scale = 0.5, drop = 0): Motif {
  return (p) => [
    times(9, (i) => dot(Math.cos(i * 0.7) * 70, Math.sin(i * 0.7) * 42, 38, PAPER)),
    oval(0, 0, 80, 50, PAPER),
    dot(-96, 84, 13, PAPER),
    dot(-122, 108, 8, PAPER),
    at(0, drop, holding(p), scale),
  ];
}
