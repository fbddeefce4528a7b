import type { Scene } from '../../studio/scene';
import { cypressRoad } from './cypress-road';
import { hiddenFalls } from './hidden-falls';
import { mirrorLake } from './mirror-lake';
import { mistyPagoda } from './misty-pagoda';
import { redMesas } from './red-mesas';

export const HILL_SCENES: readonly Scene[] = [
  cypressRoad,
  hiddenFalls,
  mirrorLake,
  mistyPagoda,
  redMesas,
];
