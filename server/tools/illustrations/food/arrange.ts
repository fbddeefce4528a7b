import { darker, lighter } from '../colours';
import type { Random } from '../random';
import { type Art, at, faint, line, markup, oval, type Point, shape, times } from '../shapes';

/** Something seen from above, centred on the origin. Each call may differ a little. */
export type Food = (random: Random) => Art;

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Gives a piece a crisp shadow, which is far quicker to draw by the hundred than a blurred one. */
function shadowed(art: Art): Art {
  const silhouette = markup(art).replace(/#[0-9a-f]{6}/g, '#40221a');
  return [at(1.5, 3, faint(0.24, silhouette)), art];
}

export function one(food: Food, x = 0, y = 0, scale = 1, turn = 0): Food {
  return (random) => shadowed(at(x, y, food(random), scale, turn));
}

/** Several layers moved as one, such as a side dish and what is in it. */
export function group(x: number, y: number, scale: number, ...layers: Food[]): Food {
  return (random) =>
    at(
      x,
      y,
      layers.map((layer) => layer(random)),
      scale,
    );
}

/** Pieces spread evenly over a disc, like the seeds of a sunflower. Several kinds are mixed in equal shares. */
export function heap(
  kinds: Food | Food[],
  count: number,
  radius: number,
  x = 0,
  y = 0,
  scale = 1,
): Food {
  const foods = [kinds].flat();
  return (random) => {
    const start = random(0, 7);
    // Taking kinds strictly in turn would line them up along the spiral's arms.
    let offset = 0;
    return times(count, (i) => {
      const distance = radius * Math.sqrt((count - i - 0.5) / count);
      const angle = start + i * GOLDEN_ANGLE + random(-0.12, 0.12);
      if (i % foods.length === 0) offset = Math.floor(random(0, foods.length));
      const food = foods[(i + offset) % foods.length];
      return food
        ? one(
            food,
            x + Math.cos(angle) * distance,
            y + Math.sin(angle) * distance,
            scale * random(0.9, 1.1),
            random(0, 360),
          )(random)
        : '';
    });
  };
}

/** Pieces in a circle, each with its top pointing outwards. */
export function ring(kinds: Food | Food[], count: number, radius: number, scale = 1): Food {
  const foods = [kinds].flat();
  return (random) =>
    times(count, (i) => {
      const turn = 20 + (i * 360) / count;
      const angle = (turn * Math.PI) / 180;
      const food = foods[i % foods.length];
      return food
        ? one(food, Math.sin(angle) * radius, -Math.cos(angle) * radius, scale, turn)(random)
        : '';
    });
}

/** Pieces evenly along a line. */
export function row(food: Food, count: number, from: Point, to: Point, scale = 1, turn = 0): Food {
  return (random) =>
    times(count, (i) => {
      const along = i / (count - 1);
      return one(
        food,
        from[0] + (to[0] - from[0]) * along,
        from[1] + (to[1] - from[1]) * along,
        scale,
        turn + random(-5, 5),
      )(random);
    });
}

/** A soft, uneven round. */
export function blob(random: Random, radius: number, fill: string, unevenness = 0.1): Art {
  const corners = Array.from({ length: 10 }, (_, i): Point => {
    const reach = radius * random(1 - unevenness, 1 + unevenness) * 1.04;
    return [Math.cos((i * Math.PI) / 5) * reach, Math.sin((i * Math.PI) / 5) * reach];
  });
  const midpoint = (i: number): string => {
    const [a = [0, 0], b = [0, 0]] = [corners[i % 10], corners[(i + 1) % 10]];
    return `${(a[0] + b[0]) / 2} ${(a[1] + b[1]) / 2}`;
  };
  return shape(
    `M${midpoint(9)}${corners.map((corner, i) => `Q${corner} ${midpoint(i)}`).join('')}`,
    fill,
  );
}

/** Soup, sauce or anything else that is spooned. */
export function pool(colour: string, radius = 196, x = 0, y = 0): Food {
  return (random) =>
    at(x, y, [
      blob(random, radius, darker(colour, 0.08), radius > 150 ? 0.015 : 0.1),
      blob(random, radius * 0.9, colour, 0.05),
      times(7, (i) =>
        at(
          0,
          0,
          line(
            `M${radius * (0.25 + i * 0.08)} 0q0 ${radius * 0.14} ${-radius * 0.07} ${radius * 0.24}`,
            lighter(colour, 0.2),
            radius / 36,
          ),
          1,
          random(0, 360),
        ),
      ),
    ]);
}

/** A mound of rice, oats or other grains. */
export function grains(colour: string, radius = 190, x = 0, y = 0): Food {
  return (random) =>
    at(x, y, [
      blob(random, radius, darker(colour, 0.1), 0.04),
      times(Math.round(radius ** 2 / 130), (i) =>
        at(
          0,
          0,
          at(
            Math.sqrt(i * 122),
            0,
            oval(0, 0, 9, 4, i % 3 ? colour : lighter(colour, 0.45)),
            1,
            random(0, 180),
          ),
          1,
          i * 137.5,
        ),
      ),
    ]);
}

/** A nest of strands, laid from the rim inwards. */
export function noodles(colour: string, radius = 180, width = 8): Food {
  return (random) => [
    blob(random, radius * 0.9, darker(colour, 0.14), 0.03),
    times(60, (i) => {
      const reach = radius * Math.sqrt(1 - i / 62);
      const bend = Math.min(reach, radius * random(0.35, 0.7));
      const strand = `M${reach - bend} ${-bend}a${bend} ${bend} 0 0 1 0 ${bend * 2}`;
      return at(
        0,
        0,
        [line(strand, darker(colour, 0.24), width + 3), line(strand, colour, width)],
        1,
        i * 137.5,
      );
    }),
  ];
}

export function swirl(colour: string): Food {
  return () =>
    line(
      'M0 0c20-16 36 18 8 32C-40 52-62-20-16-46C50-80 104 0 58 58C30 92-30 96-66 64',
      colour,
      10,
    );
}

export function drizzle(colour: string): Food {
  return () => line('M-90-40Q-40-100-62-10T-20-30T-6 20T40-10T56 30T96 10', colour, 7);
}
