import type { Scene } from '../../studio/scene';
import { lighthousePoint } from './lighthouse-point';

export const SEA_SCENES: readonly Scene[] = [lighthousePoint];
