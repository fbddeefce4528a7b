import type { BenchSite } from './bench-site';
import type { Figure } from './figure';

export interface Benchmark {
  /** What `--only` calls it. */
  name: string;
  summary: string;
  /** Sets up its data, times its work with `measure`, and throws if the result is wrong. */
  run: (site: BenchSite) => Promise<Figure[]>;
}
