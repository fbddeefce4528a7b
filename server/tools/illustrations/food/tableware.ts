import { BARK, CORAL, CREAM, darker, INK, lighter, mix, PAPER, STEEL, WOOD } from '../colours';
import type { Random } from '../random';
import {
  type Art,
  around,
  at,
  box,
  dot,
  faint,
  hoop,
  leaf,
  lift,
  line,
  oval,
  times,
} from '../shapes';
import type { Food } from './arrange';

export const GLAZES = {
  blue: '#3f6f96',
  teal: '#3f8583',
  clay: '#c4683f',
  ochre: '#dfa53c',
  plum: '#7d4a68',
  sage: '#86a578',
  charcoal: '#45434d',
  white: '#f6efe0',
};
export type Glaze = keyof typeof GLAZES;

/** Holds food out to a radius of about 200. */
export function bowl(glaze: Glaze): Food {
  const colour = GLAZES[glaze];
  const pattern = glaze === 'white' ? GLAZES.blue : lighter(colour, 0.6);
  return (random) => [
    lift(dot(0, 0, 246, colour)),
    random(0, 1) < 0.5
      ? around(36, dot(0, -232, 4, pattern))
      : around(48, line('M-3-238l6 12', pattern, 3)),
    dot(0, 0, 218, darker(CREAM, 0.1)),
    dot(3, 5, 211, CREAM),
  ];
}

export function plate(glaze: Glaze): Food {
  const colour = GLAZES[glaze];
  const [well, rim] =
    glaze === 'white' ? [PAPER, GLAZES.blue] : [lighter(colour, 0.14), lighter(colour, 0.6)];
  return () => [
    lift(dot(0, 0, 262, colour)),
    hoop(0, 0, 252, rim, 4),
    around(28, at(-10, -232, leaf(22, 9, rim), 1, 70)),
    dot(0, 0, 214, darker(colour, 0.08)),
    dot(2, 3, 210, well),
  ];
}

export const skillet: Food = () => [
  lift([
    at(0, 0, [box(220, -26, 220, 52, INK, 26), box(290, -29, 160, 58, BARK, 26)], 1, -28),
    dot(0, 0, 244, INK),
  ]),
  hoop(0, 0, 232, '#5b5662', 5),
  dot(0, 0, 212, '#29252e'),
];

export function casserole(glaze: Glaze): Food {
  const colour = GLAZES[glaze];
  return () => [
    lift([
      around(2, line('M230-56h42q22 56 0 112h-42', darker(colour), 20)),
      dot(0, 0, 244, colour),
    ]),
    hoop(0, 0, 230, lighter(colour), 5),
    dot(0, 0, 214, darker(colour, 0.4)),
  ];
}

export const board: Food = () =>
  at(
    0,
    0,
    [
      lift([box(-290, -205, 560, 410, '#c8935c', 44), box(250, -38, 130, 76, '#c8935c', 36)]),
      dot(346, 0, 13, BARK),
      times(7, (i) =>
        line(`M-262 ${-168 + i * 56}q130 ${i % 2 ? 14 : -12} 260 0t240 0`, '#b9824d', 3),
      ),
    ],
    1,
    -4,
  );

export const tray: Food = () =>
  at(
    0,
    0,
    [
      lift(box(-316, -226, 632, 452, '#77808a', 34)),
      box(-298, -208, 596, 416, '#5d656f', 22),
      at(0, 0, box(-282, -196, 564, 392, '#f0dfbd'), 1, 1.5),
    ],
    1,
    -3,
  );

export const spoon: Food = () => [
  line('M0-60V170', WOOD, 16),
  oval(0, -110, 35, 54, WOOD),
  oval(0, -112, 25, 42, darker(WOOD, 0.12)),
];
export const fork: Food = () => [
  line('M0-70V40', STEEL, 11),
  line('M0 40V170', BARK, 19),
  line('M-21-160v56q0 34 21 34t21-34v-56M-7-160v84M7-160v84', STEEL, 7),
];
export const chopsticks: Food = () => [
  line('M-8-200L-16 190M8-200L20 190', BARK, 9),
  line('M-14.5 130L-16 190M18 130L20 190', CORAL, 11),
];

/** A paper-coloured table with a striped or checked cloth thrown across one side. */
export function tabletop(glaze: Glaze, random: Random): Art {
  const colour = GLAZES[glaze];
  const stripes = faint(
    0.42,
    times(11, (i) => box(-250 + i * 48, -330, 22, 660, PAPER, 0)),
  );
  const weave =
    random(0, 1) < 0.5
      ? faint(
          0.42,
          times(14, (i) => box(-260, -324 + i * 48, 520, 22, PAPER, 0)),
        )
      : '';
  return [
    box(0, 0, 800, 600, mix('#f8eedb', colour, 0.12), 0),
    at(
      random(110, 220),
      random(340, 440),
      [lift(box(-260, -330, 520, 660, lighter(colour, 0.25))), stripes, weave],
      1,
      random(-24, 18),
    ),
  ];
}
