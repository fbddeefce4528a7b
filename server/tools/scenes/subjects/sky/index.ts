import type { Scene } from '../../studio/scene';
import { summerThunderhead } from './summer-thunderhead';

export const SKY_SCENES: readonly Scene[] = [summerThunderhead];
