import type { Conversation, Message, MessageQuery } from '@brushwork/contracts/api/messages';
import { LIMITS } from '@brushwork/contracts/limits';
import { FORMER_PARTICIPANT } from '@brushwork/contracts/messages';
import { and, asc, desc, eq, gt, inArray, lt, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { imageOf } from '../files/addresses';
import { fileKey, IMAGE_CONTENT_TYPE, readStored } from '../files/files';
import { files } from '../files/tables';
import type { PageWindow } from '../http/paging';
import type { Download } from '../http/route';
import { db, onlyRow, prepared } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { fullName, personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { conversations, conversationMembers as members, messages } from './tables';

/** In a group that two people share despite a block, neither sees what the other writes. */
async function readMessages(
  userId: number,
  condition: SQL | undefined,
  limit: number,
  order = asc(messages.sequence),
): Promise<Message[]> {
  const rows = await db()
    .select({
      row: messages,
      sender: personColumns,
      size: { width: files.width, height: files.height },
    })
    .from(messages)
    .leftJoin(users, eq(users.id, messages.user_id))
    .leftJoin(files, eq(files.id, messages.image_file_id))
    .where(and(condition, notBlockedWith(userId, messages.user_id)))
    .orderBy(order)
    .limit(limit);
  return rows.map(({ row, sender, size }) => ({
    ...row,
    image: size && {
      ...size,
      url: `/api/conversations/${row.conversation_id}/messages/${row.id}/image`,
    },
    user_name: sender ? fullName(sender) : FORMER_PARTICIPANT,
    user_image: imageOf(sender?.image_file_id ?? null),
    client_key: row.user_id === userId ? row.client_key : null,
    created_at: row.created_at.toISOString(),
    created_at_milliseconds: row.created_at.getTime(),
  }));
}

export async function readOwnMessage(userId: number, id: number): Promise<Message> {
  return onlyRow(await readMessages(userId, eq(messages.id, id), 1));
}

export async function pageOfMessages(
  userId: number,
  conversationId: number,
  { before, after, page_size }: MessageQuery,
): Promise<{ found: Message[]; hasMore: boolean }> {
  const size = page_size || LIMITS.listRows;
  const isForward = after !== undefined;
  const condition = and(
    eq(messages.conversation_id, conversationId),
    before === undefined ? undefined : lt(messages.sequence, before),
    isForward ? gt(messages.sequence, after) : undefined,
  );
  const rows = await readMessages(
    userId,
    condition,
    size + 1,
    (isForward ? asc : desc)(messages.sequence),
  );
  const found = rows.slice(0, size);
  return { found: isForward ? found : found.toReversed(), hasMore: rows.length > size };
}

export async function readImage(
  userId: number,
  conversationId: number,
  id: number,
): Promise<Download> {
  const [message] = await db()
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.id, id),
        eq(messages.conversation_id, conversationId),
        notBlockedWith(userId, messages.user_id),
      ),
    );
  if (!message?.image_file_id) throw notFound('Photo');
  const body = await readStored(fileKey(message.image_file_id));
  return { body, contentType: IMAGE_CONTENT_TYPE, immutable: 'private' };
}

/** Joins a membership to the messages that are unread in it. */
const isUnread = sql`${messages.conversation_id} = ${members.conversation_id}
  and ${messages.sequence} > ${members.seen_sequence}
  and ${messages.action} = 'message' and ${messages.user_id} is distinct from ${members.user_id}
  and ${notBlockedWith(members.user_id, messages.user_id)}`;

const isListedFor = (userId: number | SQLWrapper): SQL | undefined =>
  and(eq(members.user_id, userId), eq(members.has_left, false));

const unreadTotal = prepared((database) => {
  const hasCompany = sql`exists (select from ${members} others
    where others.conversation_id = ${members.conversation_id} and others.user_id <> ${members.user_id})`;
  return database
    .select({ count: sql<number>`count(*)` })
    .from(members)
    .innerJoin(messages, isUnread)
    .where(and(isListedFor(sql.placeholder('userId')), eq(members.muted, false), hasCompany))
    .prepare('unread_messages');
});

export async function countUnread(userId: number): Promise<number> {
  return onlyRow(await unreadTotal().execute({ userId })).count;
}

/** Three queries, however many conversations. The condition is on `conversations`. */
export async function listConversations(
  userId: number,
  condition: SQL | undefined,
  { limit, offset }: PageWindow,
): Promise<{ found: Conversation[]; total: number }> {
  const rows = await db()
    .select({
      conversation: conversations,
      own: members,
      total: sql<number>`count(*) over ()`,
      unseen: sql<number>`(select count(*) from ${messages} where ${isUnread})`,
      latestId: sql<number | null>`(select ${messages.id} from ${messages}
        where ${messages.conversation_id} = ${conversations.id} and ${notBlockedWith(userId, messages.user_id)}
        order by ${messages.sequence} desc limit 1)`,
    })
    .from(members)
    .innerJoin(conversations, eq(conversations.id, members.conversation_id))
    .where(and(isListedFor(userId), condition))
    .orderBy(desc(conversations.active_at), desc(conversations.id))
    .limit(limit)
    .offset(offset);

  const people = await db()
    .select({ conversationId: members.conversation_id, person: personColumns })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .where(
      inArray(
        members.conversation_id,
        rows.map(({ conversation }) => conversation.id),
      ),
    )
    .orderBy(users.first_name, users.last_name, users.id);
  const latestIds = rows.flatMap(({ latestId }) => latestId ?? []);
  const latest = await readMessages(userId, inArray(messages.id, latestIds), limit);

  const found = rows.map(
    ({ conversation: { id, type, team_id, name, creator_id }, own, unseen }): Conversation => ({
      id,
      conversation_type: type,
      conversation_type_id: team_id,
      name,
      creator_id,
      members: people
        .filter(({ conversationId }) => conversationId === id)
        .map(({ person }) => ({ user_id: person.id, ...presentPerson(person).profile })),
      current_messages: latest.filter(({ conversation_id }) => conversation_id === id),
      unseen,
      seen_sequence: own.seen_sequence,
      last_seen_at_milliseconds: own.seen_at?.getTime() ?? null,
      muted: own.muted,
    }),
  );
  return { found, total: rows[0]?.total ?? 0 };
}

export async function readConversation(userId: number, id: number): Promise<Conversation> {
  const { found } = await listConversations(userId, eq(conversations.id, id), {
    limit: 1,
    offset: 0,
  });
  if (!found[0]) throw notFound('Conversation');
  return found[0];
}
