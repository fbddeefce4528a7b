import type { Scene } from '../../studio/scene';
import { curlingWave } from './curling-wave';
import { eveningSail } from './evening-sail';
import { harbourVillage } from './harbour-village';
import { lighthousePoint } from './lighthouse-point';
import { palmCove } from './palm-cove';

export const SEA_SCENES: readonly Scene[] = [
  curlingWave,
  eveningSail,
  harbourVillage,
  lighthousePoint,
  palmCove,
];
