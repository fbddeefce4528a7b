import { BLUE, GOLD, INK, PAPER, type Palette } from '../colours';
import { type Art, around, at, box, dot, hoop, line, shape, times } from '../shapes';

export interface Look {
  skin: string;
  /** Drawn behind the head, and over it. */
  hair: readonly [back: Art, front: Art];
  top: (palette: Palette) => string;
  /** Drawn on the front of the top. */
  trim: (colour: string) => Art;
  girth: number;
}

const DARK_HAIR = '#2f2629';
const GREY_HAIR = '#d9d5d2';
const fringe = (colour: string): Art =>
  shape('M-31 6C-46-44 34-52 31-10Q8-12-4-22Q-10-4-22-2l-2 10Z', colour);

const stripes: Look['trim'] = (colour) =>
  times(4, (i) => line(`M-34 ${38 + i * 22}q34 6 68 0`, colour, 5));
const spots: Look['trim'] = (colour) =>
  times(10, (i) =>
    dot(-24 + (i % 3) * 22 + (Math.floor(i / 3) % 2) * 8, 34 + Math.floor(i / 3) * 25, 4, colour),
  );
const buttons: Look['trim'] = (colour) => [
  shape('M4 10l-20-12-4 22ZM4 10l16-12 6 22Z', PAPER),
  times(4, (i) => dot(6, 34 + i * 25, 3.5, colour)),
];
const highVisibility: Look['trim'] = () => line('M-18 6V84M20 6V84M-37 88H37', PAPER, 9);

export const LOOKS = {
  curls: {
    skin: '#96603f',
    hair: [
      at(-5, -14, [around(10, dot(0, -30, 16, DARK_HAIR)), dot(0, 0, 32, DARK_HAIR)]),
      fringe(DARK_HAIR),
    ],
    top: (p) => p.contrast,
    trim: spots,
    girth: 40,
  },
  bun: {
    skin: '#f0c19c',
    hair: [dot(-20, -38, 17, '#a5512e'), fringe('#a5512e')],
    top: () => '#ef8a35',
    trim: highVisibility,
    girth: 38,
  },
  beard: {
    skin: '#c98d60',
    hair: [
      '',
      [
        fringe(DARK_HAIR),
        shape('M-25 2Q-14 22 0 14H20L30 8C30 50-26 50-25 2', DARK_HAIR),
        line('M3 21q7 5 14-1', PAPER, 3),
      ],
    ],
    top: (p) => p.main,
    trim: buttons,
    girth: 47,
  },
  scarf: {
    skin: '#d6a074',
    hair: [
      shape('M-38 0C-42-56 42-56 38 0Q38 26 30 38Q0 76-42 48Q-32 30-38 0', '#c9575b'),
      shape(
        'M-32 20C-44-50 38-50 31-8Q6-30-14-12Q-24 6-14 22Q6 40 26 16L28 38Q0 62-30 42Z',
        '#c9575b',
      ),
    ],
    top: () => BLUE,
    trim: stripes,
    girth: 42,
  },
  silver: {
    skin: '#ecb898',
    hair: [
      box(-38, -34, 66, 60, GREY_HAIR, 26),
      [fringe(GREY_HAIR), hoop(-1, 0, 9, INK, 2), hoop(21, 0, 9, INK, 2)],
    ],
    top: (p) => p.contrast,
    trim: buttons,
    girth: 45,
  },
  cropped: {
    skin: '#7d4d34',
    hair: ['', shape('M-30 0C-40-46 32-46 29-14Q4-24-16-16L-22 2Z', DARK_HAIR)],
    top: () => GOLD,
    trim: stripes,
    girth: 43,
  },
  long: {
    skin: '#e8bb8e',
    hair: [shape('M-34-14C-30-50 34-46 32-8L30 44H-46Q-34 20-34-14', DARK_HAIR), fringe(DARK_HAIR)],
    top: (p) => p.main,
    trim: spots,
    girth: 37,
  },
} as const satisfies Record<string, Look>;
