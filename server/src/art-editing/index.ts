import type { Domain } from '../domain';
import { paintingSettled } from '../paintings/paintings';
import { libraryRoutes } from './library-routes';
import { fillMissingSamples, sampleJob } from './previews';
import { styleRoutes } from './style-routes';

export const artEditingDomain: Domain = {
  routes: [...styleRoutes, ...libraryRoutes],
  jobs: [sampleJob],
  listeners: [paintingSettled.listener(fillMissingSamples)],
};
