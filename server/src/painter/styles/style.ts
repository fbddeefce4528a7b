import type { RendererSettings } from '@brushwork/contracts/painting';
import type { Study } from '../analysis/study';
import type { Random } from '../random';
import type { Sheet } from '../surfaces/sheet';

export interface Commission {
  study: Study;
  /** `vibrance` is already applied to the study's picture. */
  settings: RendererSettings;
  random: Random;
  /** Reports how much of the style's own work is done, from 0 to 1. */
  progress: (fraction: number) => void;
}

export type Style = (commission: Commission) => Sheet;
