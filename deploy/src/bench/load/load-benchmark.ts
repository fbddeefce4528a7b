import type { Benchmark } from '../benchmark';
import type { CrowdOf } from '../crowd/crowd';
import type { Figure } from '../figure';

/** A benchmark that starts its own servers, on crowds. */
export interface LoadBenchmark extends Omit<Benchmark, 'run'> {
  run: (crowdOf: CrowdOf) => Promise<Figure[]>;
}

export const counted = (count: number): string => count.toLocaleString('en-US');
