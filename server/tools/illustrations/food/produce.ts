import { INK, PINE } from '../colours';
import { around, at, dot, leaf, line, oval, shape, times } from '../shapes';
import type { Food } from './arrange';
import { bead, citrus, crescent, cube, herb, lump, slice, speckled, stick, wedge } from './cuts';

export const tomato = slice('#cf3b2b', '#e85c41', 25, '#f7c56a');
export const tomatoDice = cube('#e04c36', 20);
export const cucumber = slice('#3b7040', '#d9e8b0', 28, '#a9c77f');
export const aubergine = slice('#4a2c50', '#ecd9a5', 28, '#bd9a5e');
export const radish = slice('#d2416a', '#fff6f0', 22);
export const beetroot = slice('#6b1c3f', '#932752', 34, '#b84a74');
export const carrot = slice('#df6f22', '#f28f35', 17, '#f8b562');
export const carrotStick = stick('#ef8630');
export const greenBean = stick('#4f9044', 84);
export const redPepper = crescent('#d63c2a', 13);
export const yellowPepper = crescent('#f3bc35', 13);
export const redOnion = crescent('#a2548a', 6);
export const springOnion = slice('#4f9a48', '#d5eab0', 9);
export const chilli = slice('#cd2c23', '#ea6a48', 11, '#fbe3a0');
export const chilliFlake = cube('#b9301f', 6);
export const potato = lump('#eec670', 29);
export const sweetPotato = cube('#f28c32', 40);
export const pea = bead('#79b648', 9);
export const corn = cube('#f8cf45', 13);
export const chickpea = bead('#e9bd72', 13, 12);
export const blackBean = bead('#3a2b35', 12, 8);
export const kidneyBean = bead('#74262a', 16, 10);
export const whiteBean = bead('#f5e7c8', 14, 9);
export const olive = bead('#46293c', 16, 12);

export const basil = herb('#3d8443', 50, 34);
export const mint = herb('#58a65a', 40, 26);
export const spinach = herb('#2f6a3c', 62, 38);
export const parsley: Food = () => [
  [-55, 0, 55].map((turn) => at(0, 5, leaf(20, 13, '#3f8a44'), 1, turn)),
];
export const sprig: Food = () => [
  line('M0 36V-30', PINE, 2.5),
  times(4, (i) =>
    [-48, 48].map((turn) => at(0, 22 - i * 15, leaf(24 - i * 2, 8, '#4c8a4c'), 1, turn)),
  ),
];
export const lettuce: Food = () => [
  times(7, (i) => dot(Math.cos(i * 0.9) * 34, Math.sin(i * 0.9) * 48, 27, '#7fb655')),
  oval(0, 4, 42, 60, '#b4d67e'),
  line('M0 62V-44M0 20l-24-26M0 20l24-26M0-10l-16-20M0-10l16-20', '#e4f0bd', 4),
];
export const broccoli: Food = () => [
  line('M0 34V0M0 18L-14 0M0 18L14 0', '#a6c873', 12),
  times(5, (i) =>
    dot(-24 + i * 12, -6 - (2 - Math.abs(i - 2)) * 8, 15, i % 2 ? '#4a8c45' : '#37743c'),
  ),
  times(5, (i) => dot(-20 + i * 10, -12 - (i % 2) * 10, 2.5, '#7fb65f')),
];
export const mushroom: Food = () => [
  shape('M-30 6C-34-34 34-34 30 6Z', '#80563a'),
  shape('M-24 4C-24-24 24-24 24 4H9l2 24H-11L-9 4Z', '#c79c68'),
  line('M-19 2l8-4M19 2l-8-4', '#80563a', 4),
];
export const avocado: Food = () => [
  shape('M0-60C52-40 52 40 0 60C16 24 16-24 0-60', '#5b9140'),
  shape('M0-58C42-36 42 36 0 58C12 24 12-24 0-58', '#c9dc7e'),
];
export const edamamePod: Food = () => [
  line('M-40 6Q0-12 44 4', '#3d7433', 26),
  line('M44 4l16 8', '#5c9a40', 4),
  times(3, (i) => oval(-27 + i * 28, i === 1 ? -4 : -1, 13, 11, '#8cc159')),
];
export const starAnise: Food = () => around(8, leaf(24, 9, '#6d3d24'));

export const lemon = wedge('#eec02c', '#f9e585');
export const lime = wedge('#559a3c', '#c3de7f');
export const lemonSlice = citrus('#eec02c', '#f7dd6a');
export const orangeSlice = citrus('#ee8a28', '#f6a23c');
export const apple = wedge('#cc3b36', '#fbefc8', '#fbefc8');
export const banana = slice('#edd48c', '#faedbe', 24, '#c9a866');
export const plantain = speckled(bead('#e9a232', 36, 24), '#8f4e1e', 18, 7);
export const kiwi = slice('#6f9c38', '#a3cb52', 34, INK);
export const apricot = bead('#f29a2e', 22, 17);
export const blueberry: Food = () => [
  dot(0, 0, 14, '#41508c'),
  around(5, line('M0 0V-4', '#242b55', 2.5)),
  oval(-6, -7, 3, 2, '#93a2d2'),
];
export const raspberry: Food = () => [
  dot(0, 0, 16, '#b02848'),
  around(8, dot(0, -13, 6, '#d63d5c')),
  around(3, dot(0, -5, 5, '#e8637a')),
];
export const watermelon: Food = () => [
  shape('M0 70L-70-58Q0-96 70-58Z', '#3c7f45'),
  shape('M0 70L-65-49Q0-82 65-49Z', '#e4efc0'),
  shape('M0 70L-60-41Q0-72 60-41Z', '#ec5658'),
  times(5, (i) => oval(-28 + i * 14, -28 + (i % 2) * 24, 3, 5, INK)),
];

export const almond = bead('#efd6a4', 14, 7);
export const walnut: Food = () => [
  oval(0, 0, 20, 15, '#99602f'),
  line('M-16 0H16M-12-7q4-4 8 0t8 0t8 0M-12 7q4 4 8 0t8 0t8 0', '#66391c', 2.5),
];
export const pumpkinSeed = herb('#66803e', 20, 11);
export const sesame = bead('#fbf0d2', 5, 3);
export const raisin = lump('#7e2436', 10);
