import { createHash } from 'node:crypto';

/** Gives a number from `low` up to `high`. */
export type Random = (low: number, high: number) => number;

/** The same key always gives the same numbers, so an unchanged picture is an unchanged file. */
export function seededRandom(key: string): Random {
  let draws = 0;
  return (low, high) => {
    const digest = createHash('sha256').update(`${key}:${draws++}`).digest();
    return low + (digest.readUInt32BE() / 2 ** 32) * (high - low);
  };
}
