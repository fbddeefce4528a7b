import { broadcast } from './broadcast';
import type { LoadBenchmark } from './load-benchmark';
import { logging } from './logging';
import { paintingQueue } from './painting-queue';
import { reads } from './reads';

/** The reads come before the broadcast, whose posts would take the place of the wall's first page. */
export const LOAD_BENCHMARKS: readonly LoadBenchmark[] = [reads, logging, broadcast, paintingQueue];
