import type { Easel } from './easel';

export interface Scene {
  /** Names the file and seeds the randomness. */
  key: string;
  light: Easel['light'];
  paint(easel: Easel): void;
}
