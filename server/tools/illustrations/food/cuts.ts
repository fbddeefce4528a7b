import { darker, lighter, PAPER } from '../colours';
import { around, at, box, dot, leaf, line, oval, shape, times } from '../shapes';
import { blob, type Food } from './arrange';

export function cube(colour: string, size = 26): Food {
  return () => [
    box(-size / 2, -size / 2, size, size, darker(colour, 0.12), size / 5),
    box(-size / 2, -size / 2, size * 0.84, size * 0.8, colour, size / 5),
  ];
}

export function stick(colour: string, length = 80, width = 12): Food {
  return () => [
    line(`M0 ${-length / 2}q${width / 2} ${length / 2} 0 ${length}`, colour, width),
    line(
      `M0 ${-length / 3}q${width / 3} ${length / 3} 0 ${length * 0.6}`,
      lighter(colour),
      width / 4,
    ),
  ];
}

export function crescent(colour: string, width = 10): Food {
  return () => line('M-32 8Q0-26 32 8', colour, width);
}

export function bead(colour: string, rx: number, ry = rx): Food {
  return () => [
    oval(0, 0, rx, ry, colour),
    oval(-rx * 0.3, -ry * 0.3, rx * 0.3, ry * 0.22, lighter(colour, 0.4)),
  ];
}

export function lump(colour: string, radius: number): Food {
  return (random) => [
    blob(random, radius, darker(colour, 0.16), 0.16),
    at(-radius * 0.1, -radius * 0.12, blob(random, radius * 0.78, colour, 0.2)),
  ];
}

/** A round slice, with seeds in a circle if their colour is given. */
export function slice(skin: string, flesh: string, radius: number, seeds?: string): Food {
  return () => [
    dot(0, 0, radius, skin),
    dot(0, 0, radius * 0.85, flesh),
    seeds ? around(7, oval(0, -radius * 0.38, radius * 0.07, radius * 0.15, seeds)) : '',
  ];
}

export function citrus(peel: string, flesh: string): Food {
  return () => [
    dot(0, 0, 42, peel),
    dot(0, 0, 37, PAPER),
    around(8, shape('M0-4L-11-31Q0-36 11-31Z', flesh)),
  ];
}

export function wedge(peel: string, flesh: string, ribs = PAPER): Food {
  return () => [
    shape('M-48-12a48 42 0 0 0 96 0Z', peel),
    shape('M-41-12a41 34 0 0 0 82 0Z', flesh),
    line('M0-10V18M0-10L-24 10M0-10L24 10', ribs, 2.5),
  ];
}

export function herb(colour: string, length: number, width: number): Food {
  return () =>
    at(0, length / 2, [
      leaf(length, width, colour),
      line(`M0 0V${-length * 0.75}`, lighter(colour), length / 24),
    ]);
}

export function speckled(base: Food, speck: string, radius: number, count = 12): Food {
  return (random) => [
    base(random),
    times(count, (i) =>
      at(0, 0, oval(radius * Math.sqrt((i + 0.5) / count), 0, 3.4, 2.2, speck), 1, i * 137.5),
    ),
  ];
}
