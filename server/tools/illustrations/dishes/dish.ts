import { type Food, group, heap, one } from '../food/arrange';
import { bowl, chopsticks, fork, type Glaze, spoon, tabletop } from '../food/tableware';
import type { Random } from '../random';
import { type Art, at } from '../shapes';

/** The colour of the cloth, then layers from the bottom up, measured from the middle of the picture. */
export type Dish = readonly [cloth: Glaze, ...layers: Food[]];

export const withSpoon = one(spoon, 325, 50, 1, 8);
export const withFork = one(fork, 330, 30, 1, 5);
export const withChopsticks = one(chopsticks, 320, 20, 1, 10);

/** A little bowl at the top left. */
export function side(...contents: Food[]): Food {
  return group(-305, -195, 0.33, bowl('white'), ...contents);
}

/** A few loose ingredients at the bottom left. */
export function spare(food: Food, count = 2): Food {
  return heap(food, count, 50, -305, 205, 1.15);
}

export function drawDish([cloth, ...layers]: Dish, random: Random): Art {
  return [
    tabletop(cloth, random),
    at(
      400,
      300,
      layers.map((layer) => layer(random)),
    ),
  ];
}
