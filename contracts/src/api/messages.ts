import { z } from 'zod';
import { LIMITS } from '../limits';
import {
  CONVERSATION_TYPES,
  CONVERSATIONS_PAGE_SIZE,
  MESSAGE_ACTIONS,
  MESSAGE_LIMITS,
  MESSAGES_PAGE_SIZE,
} from '../messages';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, idList, idText, image, instant, nothing, one, page, pageQuery, text } from './schemas';

export const message = z.object({
  id,
  conversation_id: id,
  /** Its place in the conversation, and the cursor. Unlike ids, these commit in order. */
  sequence: z.number(),
  action: z.enum(MESSAGE_ACTIONS),
  /** Plain text. In a note: the group's new name, or the names of those added or removed. */
  content: z.string(),
  image: image.extend({ width: z.number(), height: z.number() }).nullable(),
  /** Null once its sender has been erased. */
  user_id: id.nullable(),
  user_name: z.string(),
  user_image: image.nullable(),
  /** Only its sender is given it. */
  client_key: z.string().nullable(),
  created_at: instant,
  created_at_milliseconds: z.number(),
});
export type Message = z.infer<typeof message>;

const member = z.object({ user_id: id, full_name: z.string(), image: image.nullable() });
export type ConversationMember = z.infer<typeof member>;

export const conversation = z.object({
  id,
  conversation_type: z.enum(CONVERSATION_TYPES),
  /** The team's id. */
  conversation_type_id: id.nullable(),
  name: z.string().nullable(),
  creator_id: id.nullable(),
  /** The caller is among them. */
  members: z.array(member),
  /** The latest message, if there is one. */
  current_messages: z.array(message),
  /** How many messages from others have come since the caller last looked. */
  unseen: z.number(),
  seen_sequence: z.number(),
  last_seen_at_milliseconds: z.number().nullable(),
  muted: z.boolean(),
});
export type Conversation = z.infer<typeof conversation>;

const draft = z.object({
  content: text('Message', MESSAGE_LIMITS.contentLength).trim().default(''),
  /** An upload of the caller's. */
  image_file_id: z.uuid().optional(),
  /** Chosen by the sender. However often a key is sent, it makes one message. */
  client_key: text('Client key', 64).min(1).optional(),
});
export type MessageDraft = z.infer<typeof draft>;

const { groupMembers } = MESSAGE_LIMITS;
const TOO_MANY = `A group can have up to ${groupMembers} people.`;
const memberIds = z.array(id).min(1, 'Choose at least one person.').max(groupMembers, TOO_MANY);

const messageQuery = z.object({
  before: idText.optional(),
  after: z.coerce
    .number()
    .pipe(id.or(z.literal(0)))
    .optional(),
  page_size: pageQuery(MESSAGES_PAGE_SIZE).page_size,
});
export type MessageQuery = z.infer<typeof messageQuery>;

const access = { who: PARTICIPANT_ROLES, private: true } as const;
const membersOnly = { access, params: { id: 'conversation' } } as const;

export const messageRoutes = defineRoutes({
  'GET /api/users/{id}/conversations': {
    summary:
      "The caller's conversations, latest first. `members=4,9` finds the one with just those.",
    access,
    params: { id: 'self' },
    query: z.object({
      members: idList.optional(),
      ...pageQuery(CONVERSATIONS_PAGE_SIZE),
    }),
    response: page(conversation),
  },
  'PUT /api/users/{id}/conversation_volume': {
    summary: 'Mute or unmute conversations, for the caller alone',
    access,
    params: { id: 'self' },
    body: z.object({ mute: z.boolean(), conversation_ids: z.array(id).max(LIMITS.listRows) }),
    response: nothing,
  },
  'POST /api/conversations': {
    summary: 'Write to some people, in the conversation that has just them or else in a new one',
    access,
    body: z.object({ members: memberIds, message: draft }),
    response: one(conversation),
    status: 201,
  },
  'GET /api/conversations/{id}': {
    summary: 'A conversation',
    ...membersOnly,
    response: one(conversation),
  },
  'PUT /api/conversations/{id}': {
    summary: 'Name a conversation, for all its members. An empty name takes the name away.',
    ...membersOnly,
    body: z.object({ name: text('Name', MESSAGE_LIMITS.nameLength).trim() }),
    response: one(conversation),
  },
  'DELETE /api/conversations/{id}': {
    summary: 'Leave a conversation',
    ...membersOnly,
    response: nothing,
  },
  'POST /api/conversations/{id}/users': {
    summary:
      'Add or remove members. Answers with the group, which may be new, or null if it closed.',
    ...membersOnly,
    body: z.object({ operation: z.enum(['add', 'remove']), members: memberIds }),
    response: one(conversation.nullable()),
  },
  'POST /api/conversations/{id}/seen': {
    summary: 'Mark messages as seen: those up to `sequence`, or all',
    ...membersOnly,
    body: z.object({ sequence: id.optional() }).nullish(),
    response: nothing,
  },
  'GET /api/conversations/{id}/messages': {
    summary: 'Messages, oldest first: the latest, or those next `before` or `after` a sequence',
    ...membersOnly,
    query: messageQuery,
    response: z.object({
      data: z.array(message),
      meta: z.object({ has_more_messages: z.boolean() }),
    }),
  },
  'POST /api/conversations/{id}/messages': {
    summary: 'Send a message',
    ...membersOnly,
    body: draft,
    response: one(message),
    status: 201,
  },
  'GET /api/conversations/{id}/messages/{message_id}/image': {
    summary: "A message's photo",
    access,
    params: { id: 'conversation', message_id: idText },
    response: 'file',
  },
});
export type MessageRoutes = typeof messageRoutes;
