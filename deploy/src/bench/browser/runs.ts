const DEFAULT_RUNS = 21;
/** A fixture holds 60 people, and a journey uses one up. */
const MAX_RUNS = 59;

/** How often each thing is measured. One more run comes first, to warm the server. */
export function runCount(): number {
  const runs = Number(process.env.BENCH_RUNS || DEFAULT_RUNS);
  if (Number.isInteger(runs) && runs >= 1 && runs <= MAX_RUNS) return runs;
  throw new Error(`BENCH_RUNS must be a whole number from 1 to ${MAX_RUNS}.`);
}

export function medianOf<Name extends string>(runs: Record<Name, number>[], name: Name): number {
  const values = runs.map((run) => run[name]).sort((a, b) => a - b);
  const middle = (values.length - 1) / 2;
  return ((values[Math.floor(middle)] ?? NaN) + (values[Math.ceil(middle)] ?? NaN)) / 2;
}
