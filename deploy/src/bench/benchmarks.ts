import type { Benchmark } from './benchmark';
import { reportExport } from './report-export';
import { rosterImports } from './roster-import';

export const BENCHMARKS: readonly Benchmark[] = [...rosterImports, reportExport];
