import type { Domain } from '../domain';
import { guard } from '../http/access';
import { promotionPurged } from '../privacy/events';
import { promotionById } from '../promotions/queries';
import { reaches } from '../promotions/reach';
import { deleteFilesOf, findFile } from './files/manage';
import { processRosterJob, resumeRuns } from './files/process-job';
import { fileRoutes } from './files/routes';
import { recordRoutes } from './routes';

export const eligibilityDomain: Domain = {
  routes: [...recordRoutes, ...fileRoutes],

  guards: {
    eligibility_file: guard('Eligibility File', async (id, { user, promotion }) => {
      const file = await findFile(id);
      if (!file || !user || (promotion && promotion.id !== file.promotion_id)) return false;
      return reaches(user, await promotionById(file.promotion_id));
    }),
  },

  listeners: [promotionPurged.listener(({ id }) => deleteFilesOf(id))],
  jobs: [processRosterJob],
  start: resumeRuns,
};
