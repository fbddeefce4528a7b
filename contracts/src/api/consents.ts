import { z } from 'zod';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { instant, one } from './schemas';

const access = { who: PARTICIPANT_ROLES, flag: 'show_opt_in_participation_link' } as const;
const inPerson = { ...access, private: true } as const;
const response = one(z.object({ opted_in_at: instant.nullable() }));

export const consentRoutes = defineRoutes({
  'GET /api/opt_in_participation': {
    summary: 'When the caller opted in to taking part, if they have',
    access,
    response,
  },
  'PUT /api/opt_in_participation': {
    summary: 'Record their consent, with its time and wording. A repeat keeps the first.',
    access: inPerson,
    response,
  },
  'DELETE /api/opt_in_participation': {
    summary: 'Withdraw their consent',
    access: inPerson,
    response,
  },
});
export type ConsentRoutes = typeof consentRoutes;
