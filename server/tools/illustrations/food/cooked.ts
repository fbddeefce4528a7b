import { CREAM, darker, mix, PAPER, PINE, STEEL } from '../colours';
import { type Art, around, at, box, dot, faint, hoop, line, oval, shape, times } from '../shapes';
import { blob, type Food, grains, heap, ring } from './arrange';
import { bead, cube, lump, speckled, stick } from './cuts';
import { blackBean, corn, parsley, pumpkinSeed, raisin } from './produce';
import { GLAZES } from './tableware';

const CRUST = '#a8672f';
const YOLK = '#f6b12b';

export const feta = cube('#fffaf0', 24);
export const tofu = cube('#f8ecc9', 36);
export const chicken = speckled(lump('#edbd74', 30), CRUST, 20, 8);
export const shreddedChicken = stick('#d9a668', 56, 18);
export const beef: Food = () => [
  shape('M-40-12L-8-18L38-14L42 10L6 17L-36 13Z', '#552a1a'),
  shape('M-35-9L-8-14L34-10L36 5L6 11L-32 8Z', '#8f5334'),
  line('M-20-8l6 13M-2-9l6 14M16-7l6 11', '#552a1a', 3),
];
export const whiteFish: Food = () => [
  box(-40, -27, 80, 54, '#fbf1de', 12),
  times(4, (i) => line(`M${-28 + i * 16}-20l9 20-9 20`, '#e6c396', 3)),
];
export const meatball = speckled(lump('#a05c33', 33), '#6b3a20', 22, 7);
export const falafel = speckled(lump('#ab7433', 40), '#5d7b34', 28);
export const dateBite = speckled(bead('#55332a', 46), PAPER, 41, 30);
export const friedEgg: Food = (random) => [blob(random, 62, PAPER, 0.16), bead(YOLK, 25)(random)];
export const boiledEgg: Food = () => [oval(0, 0, 31, 41, PAPER), dot(0, 6, 19, YOLK)];
export const penne: Food = () => [
  shape('M-34-11H26L36 11H-24Z', '#bcc765'),
  line('M-26-4H26M-22 4H30', '#8fa848', 2.5),
];
export const prawn: Food = () => [
  line('M-16-22C34-40 46 30-4 28', '#f08a60', 21),
  line('M4-34l-2 18M28-18l-15 8M33 10l-17-4M14 32l-5-14', '#fdd9bd', 3.5),
  shape('M-4 28l-28-16 6 16-6 14Z', '#dc5535'),
];
export const smokedSalmon: Food = (random) => [
  blob(random, 36, '#f18a62', 0.25),
  line('M-22-14q20-10 40 2M-26 2q24-10 50 2M-18 17q18-8 34 0', '#fbc7a8', 3),
];
export const salmonFillet: Food = () => [
  box(-52, -120, 104, 240, '#ef8a5c', 24),
  box(-46, -114, 88, 226, '#cf6c36', 22),
  times(7, (i) => line(`M-38 ${-84 + i * 29}l36-16 36 16`, '#f7b88c', 4)),
];
export const drumstick: Food = (random) => [
  line('M40 0H78', CREAM, 15),
  dot(82, -7, 10, CREAM),
  dot(82, 7, 10, CREAM),
  shape('M56-12C20-24 10-52-24-50C-84-44-84 44-24 50C10 52 20 24 56 12Z', '#b8682b'),
  at(-22, -4, speckled(lump('#dc9643', 38), '#5c6b30', 28, 8)(random)),
];

function stack(base: Art, toppings: Food[]): Food {
  return (random) => [base, toppings.map((topping) => topping(random))];
}

export function toast(crumb: string, ...toppings: Food[]): Food {
  return stack(
    [
      box(-84, -118, 168, 236, mix(crumb, '#5e2c0c', 0.65), 66),
      box(-75, -109, 150, 218, crumb, 60),
    ],
    toppings,
  );
}

export function tortilla(...toppings: Food[]): Food {
  return stack([dot(0, 0, 112, '#f0d28a'), around(9, oval(0, -98, 8, 4, '#cf9c50'))], toppings);
}

export function muffin(top: string, ...toppings: Food[]): Food {
  return stack(
    [around(20, dot(0, -70, 12, PAPER)), dot(0, 0, 70, darker(top, 0.2)), dot(-3, -4, 60, top)],
    toppings,
  );
}

export function pepperHalf(skin: string): Food {
  return stack(
    [
      line('M0-84q0-22 14-28', PINE, 13),
      [-26, 26].map((x) => oval(x, 0, 46, 88, skin)),
      oval(0, 0, 56, 72, darker(skin, 0.3)),
    ],
    [grains('#dd9c5c', 56), heap([cube(PAPER, 15), bead('#6b5a34', 7), parsley], 12, 46)],
  );
}

export const pancake: Food = () => [
  dot(0, 0, 130, '#f0cf8c'),
  dot(-2, -2, 116, '#d6964a'),
  hoop(-2, -2, 84, '#dfa75c', 12),
];
export const omelette: Food = () => [
  shape('M-190 60C-200-190 200-190 190 60Q0 110-190 60', '#e6a936'),
  shape('M-182 46C-186-176 186-176 182 46Q0 88-182 46', '#f7cd58'),
];
export const potatoOmelette: Food = (random) => [
  shape('M0 0L170 60A180 180 0 1 1 170-60Z', '#d9952f'),
  shape('M-8 0L152 62A164 164 0 1 1 152-62Z', '#f2c352'),
  times(8, (i) =>
    at(0, 0, at(70 + (i % 2) * 48, 0, blob(random, 27, '#e3a640', 0.2)), 1, 50 + i * 37),
  ),
  at(56, 0, [
    shape('M0 0L170-56Q190 0 170 56Z', '#d9952f'),
    shape('M14 0L158-46Q174 0 158 46Z', '#f2c352'),
    at(118, 0, blob(random, 22, '#e3a640')),
  ]),
];
export const quesadilla: Food = (random) => [
  shape('M0 86L-92-62Q0-112 92-62Z', '#f6b93b'),
  times(6, (i) =>
    at(-70 + i * 28, -82 + Math.abs(i - 2.5) * 7, (i % 2 ? corn : blackBean)(random)),
  ),
  shape('M0 88L-88-52Q0-92 88-52Z', '#ecca8c'),
  line('M-48-40L-6 40M-10-52L20 8M30-50L42-24', '#bd8140', 7),
];
export const chip: Food = () => [
  shape('M0-44L40 32Q0 44-40 32Z', '#f0c35e'),
  times(4, (i) => dot(-16 + i * 10, 18 - (i % 2) * 22, 2.5, CRUST)),
];
export const summerRoll: Food = (random) => [
  box(-42, -120, 84, 240, '#f1ead6', 38),
  line('M-16-92V92', '#8fc064', 26),
  line('M24-90V90', '#f0a050', 9),
  times(3, (i) => at(-4, -66 + i * 66, prawn(random), 0.8)),
  faint(0.3, box(-42, -120, 84, 240, PAPER, 38)),
  line('M-30-84v60', PAPER, 4),
];
export const skewer: Food = (random) => [
  line('M0-220V220', STEEL, 6),
  hoop(0, 232, 13, STEEL, 5),
  times(9, (i) =>
    at(
      0,
      -164 + i * 41,
      i % 2
        ? box(-30, -9, 60, 18, i % 4 === 1 ? '#94497c' : '#4f9044', 8)
        : [cube('#e2ac62', 58)(random), line('M-18-14l26 26M0-20l18 18', '#8d5528', 5)],
      1,
      random(-12, 12),
    ),
  ),
];
export const appleRing: Food = (random) => [
  dot(0, 0, 76, '#cc3b36'),
  dot(0, 0, 70, '#fbefc8'),
  blob(random, 54, '#cd8f48'),
  dot(0, 0, 14, GLAZES.teal),
  ring([raisin, pumpkinSeed], 6, 36)(random),
];
export const onigiri: Food = (random) => [
  line('M0-58L66 52H-66Z', PAPER, 56),
  shape('M0-58L66 52H-66Z', PAPER),
  times(22, (i) =>
    at(
      0,
      10,
      at(Math.sqrt(i) * 14, 0, line('M-4 0h8', '#e5dac2', 3), 1, random(0, 180)),
      1,
      i * 137.5,
    ),
  ),
  box(-32, 14, 64, 67, '#263a30'),
  at(0, -42, smokedSalmon(random), 0.5),
];
