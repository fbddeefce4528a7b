import { broadcast } from './broadcast';
import type { LoadBenchmark } from './load-benchmark';
import { logging } from './logging';
import { paintingQueue } from './painting-queue';
import { reads } from './reads';

export const LOAD_BENCHMARKS: readonly LoadBenchmark[] = [reads, logging, broadcast, paintingQueue];
