import type { Benchmark } from './benchmark';
import { reportExport } from './report-export';

export const BENCHMARKS: readonly Benchmark[] = [reportExport];
