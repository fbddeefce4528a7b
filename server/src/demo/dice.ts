import { createRandom, shuffled } from '../painter/random';

/** Seeded choices, so that every demo has the same people doing the same things. */
export interface Dice {
  chance: (probability: number) => boolean;
  pick: <Item>(items: readonly Item[]) => Item;
  shuffle: <Item>(items: readonly Item[]) => Item[];
}

export function createDice(seed: number): Dice {
  const random = createRandom(seed);
  return {
    chance: (probability) => random() < probability,
    shuffle: (items) => shuffled(random, items),
    pick(items) {
      const item = items[Math.floor(random() * items.length)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
  };
}
