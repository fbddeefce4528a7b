import type { Benchmark } from './benchmark';
import { loggingJourney } from './browser/logging-journey';
import { pageLoad } from './browser/page-load';
import { reportExport } from './report-export';
import { rosterImports } from './roster-import';

export const BENCHMARKS: readonly Benchmark[] = [
  pageLoad,
  loggingJourney,
  ...rosterImports,
  reportExport,
];
