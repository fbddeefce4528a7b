import { type Burst, fire, type Load } from './fire';

export interface Summary {
  perSecond: number;
  p95: number;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/**
 * Runs each contestant once a round, so that a slow spell of the machine falls on all alike.
 * The rounds of warming up are not counted.
 */
export async function interleave<Name extends string, Result>(
  { warmUps, rounds }: { warmUps: number; rounds: number },
  contestants: Record<Name, () => Promise<Result>>,
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(contestants) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]]));
  for (let round = -warmUps; round < rounds; round += 1) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const result = await contestants[name]();
      if (round >= 0) results[name]?.push(result);
    }
  }
  return results as Record<Name, Result[]>;
}

export async function summarise(load: Load, burst: Burst): Promise<Summary> {
  const { perSecond, times } = await fire(load, burst);
  return { perSecond, p95: percentile(times, 0.95) };
}

export const medianOf = (rounds: readonly Summary[], figure: keyof Summary): number =>
  median(rounds.map((round) => round[figure]));
