import type { Scene } from '../../studio/scene';
import { sunflowers } from './sunflowers';

export const FLOWER_SCENES: readonly Scene[] = [sunflowers];
