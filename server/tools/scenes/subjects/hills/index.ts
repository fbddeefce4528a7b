import type { Scene } from '../../studio/scene';
import { mirrorLake } from './mirror-lake';

export const HILL_SCENES: readonly Scene[] = [mirrorLake];
