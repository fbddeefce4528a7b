import { consentRoutes } from '@brushwork/contracts/api/consents';
import { eq } from 'drizzle-orm';
import { contentIn, presentContent } from '../content/content';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { db } from '../platform/database/database';
import type { Member } from '../users/member';
import { participationConsents } from './tables';

async function consentOf({ user }: Member): Promise<{ opted_in_at: string | null }> {
  const [consent] = await db()
    .select()
    .from(participationConsents)
    .where(eq(participationConsents.user_id, user.id));
  return { opted_in_at: consent?.created_at.toISOString() ?? null };
}

async function recordConsent(member: Member): Promise<void> {
  const items = await contentIn(member.promotion.id, 'opt_in_participation');
  const wording = items.map((item) => presentContent(item, member).content_html).join('\n');
  await db()
    .insert(participationConsents)
    .values({ user_id: member.user.id, wording })
    .onConflictDoNothing();
}

export const consentsDomain: Domain = {
  routes: implement(consentRoutes, {
    'GET /api/opt_in_participation': async (call) => ({ data: await consentOf(call) }),
    'PUT /api/opt_in_participation': async (call) => {
      await recordConsent(call);
      return { data: await consentOf(call) };
    },
    'DELETE /api/opt_in_participation': async ({ user }) => {
      await db().delete(participationConsents).where(eq(participationConsents.user_id, user.id));
      return { data: { opted_in_at: null } };
    },
  }),
};
