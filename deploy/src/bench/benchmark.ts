import type { BenchSite } from './bench-site';

export interface Figure {
  label: string;
  value: number;
  unit: 's' | 'ms' | 'MB';
  /** The most that it may be. */
  target: number;
}

export interface Benchmark {
  /** What `--only` calls it. */
  name: string;
  summary: string;
  /** Sets up its data, times its work with `measure`, and throws if the result is wrong. */
  run: (site: BenchSite) => Promise<Figure[]>;
}
