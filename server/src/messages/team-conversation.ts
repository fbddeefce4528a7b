import { eq } from 'drizzle-orm';
import { db, onlyRow, transaction } from '../platform/database/database';
import { announce, memberIdsOf, seat, unseat } from './roster';
import { conversations } from './tables';

export interface TeamRoster {
  promotionId: number;
  teamId: number;
  name: string;
  memberIds: readonly number[];
}

/**
 * Makes a team's conversation, or brings its name and members up to date. An empty roster closes
 * it: nobody can read it, but a restored team finds its messages again.
 */
export function syncTeamConversation({
  promotionId,
  teamId,
  name,
  memberIds,
}: TeamRoster): Promise<void> {
  return transaction(async () => {
    const conversation = onlyRow(
      await db()
        .insert(conversations)
        .values({ promotion_id: promotionId, type: 't', team_id: teamId, name })
        .onConflictDoUpdate({ target: conversations.team_id, set: { name } })
        .returning(),
    );
    const before = await memberIdsOf(conversation.id);
    await unseat(
      conversation.id,
      before.filter((id) => !memberIds.includes(id)),
    );
    await seat(
      conversation,
      [...new Set(memberIds)].filter((id) => !before.includes(id)),
    );
    announce(conversation.id, memberIds);
  });
}

/** For a link to `/messages?conversation=<id>`. Undefined before the team's first sync. */
export async function teamConversationId(teamId: number): Promise<number | undefined> {
  const [found] = await db()
    .select({ id: conversations.id })
    .from(conversations)
    .where(eq(conversations.team_id, teamId));
  return found?.id;
}
