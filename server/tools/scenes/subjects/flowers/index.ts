import type { Scene } from '../../studio/scene';
import { lavenderRows } from './lavender-rows';
import { poppyField } from './poppy-field';
import { sunflowers } from './sunflowers';
import { tulipMill } from './tulip-mill';
import { waterLilies } from './water-lilies';

export const FLOWER_SCENES: readonly Scene[] = [
  lavenderRows,
  poppyField,
  sunflowers,
  tulipMill,
  waterLilies,
];
