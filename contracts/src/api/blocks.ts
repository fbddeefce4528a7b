import { z } from 'zod';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, nothing, page, pageQuery } from './schemas';
import { person } from './users';

const access = { who: PARTICIPANT_ROLES } as const;

export const blockRoutes = defineRoutes({
  'GET /api/blocks': {
    summary: 'The people whom the caller has blocked',
    access,
    query: z.object(pageQuery(0)),
    response: page(person),
  },
  'POST /api/blocks': {
    summary: 'Block a colleague, which also ends any friendship or request',
    access,
    body: z.object({ user_id: id }),
    response: nothing,
    status: 201,
  },
  'DELETE /api/blocks/{id}': {
    summary: 'Unblock a colleague',
    access,
    params: { id: 'colleague' },
    response: nothing,
  },
});
export type BlockRoutes = typeof blockRoutes;
