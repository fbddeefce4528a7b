import type { Scene } from '../../studio/scene';
import { afterTheRain } from './after-the-rain';
import { dawnBalloons } from './dawn-balloons';
import { harvestMoon } from './harvest-moon';
import { northernLights } from './northern-lights';
import { summerThunderhead } from './summer-thunderhead';

export const SKY_SCENES: readonly Scene[] = [
  afterTheRain,
  dawnBalloons,
  harvestMoon,
  northernLights,
  summerThunderhead,
];
