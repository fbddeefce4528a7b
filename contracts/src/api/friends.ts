import { z } from 'zod';
import { FRIEND_LIMITS, FRIEND_STATUS, FRIENDSHIP_STATUSES, PEOPLE_PAGE_SIZE } from '../friends';
import { LIMITS } from '../limits';
import { PARTICIPANT_ROLES, ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, idList, instant, nothing, one, page, pageMeta, pageQuery, text } from './schemas';
import { person } from './users';

export const friendship = z.object({
  id,
  /** To its sender, a declined request stays `P`. */
  status: z.enum(FRIENDSHIP_STATUSES),
  friender: person,
  /** Null for an invitation, which has `friend_email` until its address has an account. */
  friendee_id: id.nullable(),
  friendee: person.nullable(),
  friend_email: z.string().nullable(),
  message: z.string(),
  updated_at: instant,
});
export type Friendship = z.infer<typeof friendship>;

export const foundPerson = person.extend({
  location: z.string().nullable(),
  friend_status: z.enum(FRIEND_STATUS),
  friendship_id: id.nullable(),
});
export type FoundPerson = z.infer<typeof foundPerson>;

export const searchResult = foundPerson.extend({
  /** Why they cannot be chosen for the search's purpose, such as being on a team already. */
  unavailable: z.string().nullable(),
});
export type SearchResult = z.infer<typeof searchResult>;

export const personCard = foundPerson.extend({
  /** The caller has blocked them. */
  is_blocked: z.boolean(),
  can_contact: z.boolean(),
});
export type PersonCard = z.infer<typeof personCard>;

const peopleQuery = z.object({
  query: text('Search', FRIEND_LIMITS.searchLength).trim().default(''),
  among: z.enum(['everyone', 'friends']).default('everyone'),
  ids: idList.optional(),
  for: z.enum(['team']).optional(),
  ...pageQuery(PEOPLE_PAGE_SIZE),
});
export type PeopleQuery = z.infer<typeof peopleQuery>;

const message = text('Message', FRIEND_LIMITS.messageLength).trim().default('');
const address = text('Email', LIMITS.emailLength)
  .trim()
  .toLowerCase()
  .pipe(z.email('Email is invalid.'));

const access = { who: PARTICIPANT_ROLES, flag: 'is_buddy_feature_displayed' } as const;

export const friendRoutes = defineRoutes({
  'GET /api/users/search': {
    summary: "Find people in the caller's promotion, by name or by a whole address",
    access: { who: PARTICIPANT_ROLES },
    query: peopleQuery,
    response: z.object({
      data: z.array(searchResult),
      meta: pageMeta.extend({ allowDirectEmailInvite: z.boolean() }),
    }),
  },
  'GET /api/users/{id}/card': {
    summary: 'A participant, and where the caller stands with them',
    access: { who: ROLES },
    params: { id: 'colleague' },
    response: one(personCard),
  },
  'GET /api/friendships': {
    summary: "The caller's friends by name, or their open requests, newest first",
    access,
    query: z.object({
      status: z.enum(['A', 'received_requests', 'sent_requests']).default('A'),
      ...pageQuery(0),
    }),
    response: page(friendship),
  },
  'GET /api/friendship_status/{id}': {
    summary: "The caller's friendship or open request with a colleague, as a list of one or none",
    access,
    params: { id: 'colleague' },
    response: one(z.array(friendship)),
  },
  'POST /api/friendships': {
    summary:
      'Send a request to a colleague or an address. It accepts theirs, if they have asked too.',
    access,
    body: z.object({ friendee_id: id.optional(), friend_email: address.optional(), message }),
    response: one(friendship),
    status: 201,
  },
  'PUT /api/friendships/{id}': {
    summary: 'Accept (`A`) or decline (`D`) a request, or send your own again (`P`)',
    access,
    params: { id: 'own_friendship' },
    body: z.object({ status: z.enum(FRIENDSHIP_STATUSES) }),
    response: one(friendship),
  },
  'DELETE /api/friendships/{id}': {
    summary: 'Withdraw a request, or remove a friend',
    access,
    params: { id: 'own_friendship' },
    response: nothing,
  },
  'POST /api/emails/invite': {
    summary: 'Invite someone to the promotion. Where it has friends, a request awaits them.',
    access: { who: PARTICIPANT_ROLES },
    body: z.object({ email: address, message }),
    response: nothing,
    status: 201,
  },
});
export type FriendRoutes = typeof friendRoutes;
