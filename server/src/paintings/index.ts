import type { Domain } from '../domain';
import { stopPainter } from './paint-in-child';
import { paintJob } from './paintings';

export const paintingsDomain: Domain = { jobs: [paintJob], stop: stopPainter };
