import type { PageRequest } from './readings';

/**
 * The longest chain of requests in which each began after the one before it had ended. That counts
 * a request that merely came later as one that had to wait, so it never flatters.
 */
export function serialRounds([page, ...others]: readonly PageRequest[]): number {
  if (!page) return 0;
  const placed: { endedAt: number; round: number }[] = [];
  for (const { startedAt, endedAt } of others.toSorted((a, b) => a.startedAt - b.startedAt)) {
    const earlier = placed.filter((request) => request.endedAt <= startedAt);
    // Everything waits for the page, even what is asked for while its end is still arriving.
    placed.push({ endedAt, round: 1 + Math.max(1, ...earlier.map(({ round }) => round)) });
  }
  return Math.max(1, ...placed.map(({ round }) => round));
}
