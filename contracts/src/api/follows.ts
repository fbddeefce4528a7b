import { z } from 'zod';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, idText, nothing, one, page, pageQuery } from './schemas';
import { person } from './users';

/** The person followed. `user_id` is their follower. */
const follow = person.extend({ user_id: id });
export type Follow = z.infer<typeof follow>;

const access = { who: PARTICIPANT_ROLES, flag: 'is_wall_enabled' } as const;

export const followRoutes = defineRoutes({
  'GET /api/users/{user_id}/follows': {
    summary: 'The people whom the caller follows, by name',
    access,
    params: { user_id: 'self' },
    query: z.object(pageQuery(0)),
    response: page(follow),
  },
  'POST /api/users/{user_id}/follows': {
    summary: "Follow someone in the caller's promotion",
    access,
    params: { user_id: 'self' },
    body: z.object({ id }),
    response: one(follow),
    status: 201,
  },
  'GET /api/users/{user_id}/follows/{id}': {
    summary: 'One person whom the caller follows',
    access,
    params: { user_id: 'self', id: idText },
    response: one(follow),
  },
  'DELETE /api/users/{user_id}/follows/{id}': {
    summary: 'Stop following someone',
    access,
    params: { user_id: 'self', id: idText },
    response: nothing,
  },
});
export type FollowRoutes = typeof followRoutes;
