import { TEAM_FEATURE_NAME, TEAM_LIMITS, TEAM_PATHS } from '@brushwork/contracts/teams';
import { queueMail } from '../mail/queue';
import { type RateLimit, spend } from '../platform/rate-limit';
import { promotionOrigin } from '../promotions/hosts';
import { fullName } from '../users/present';
import type { UserRecord } from '../users/tables';
import { announceStanding } from './announce';
import type { HeldTeam } from './locks';
import { keys, tellAndMail } from './notices';
import type { InviteRecord } from './tables';

const INVITES: RateLimit = {
  name: 'team-invite',
  max: TEAM_LIMITS.invitesPerDay,
  windowMinutes: 24 * 60,
  message: 'You have sent a lot of team invitations and requests.',
};

const PER_INVITE: RateLimit = {
  name: 'team-invite-resend',
  max: 4,
  windowMinutes: 24 * 60,
  message: 'That has been sent several times already.',
};

/** Tells the other side of an invitation or a request. Without a recipient, it goes to its address. */
export async function sendInvite(
  { promotion, team }: HeldTeam,
  invite: InviteRecord,
  { from, to }: { from: UserRecord; to: UserRecord | undefined },
): Promise<void> {
  await spend(INVITES, from.id);
  await spend(PER_INVITE, invite.id);
  const isRequest = invite.invite_type === 'R';
  const title = `${fullName(from)} ${isRequest ? 'asks' : 'invites you'} to join ${team.name}`;
  const words = invite.message && `“${invite.message}”`;
  announceStanding(team.id, to ? [from.id, to.id] : [from.id]);

  if (to) {
    await tellAndMail(promotion, [to], {
      key: keys.invite(invite),
      title,
      message: words || `Accept or decline in ${TEAM_FEATURE_NAME}.`,
      link: isRequest ? TEAM_PATHS.manage : TEAM_PATHS.join,
    });
  } else if (invite.email) {
    const { program_name, organization } = promotion;
    await queueMail({
      kind: 'personal',
      promotion,
      to: invite.email,
      userId: from.id,
      content: {
        subject: title,
        heading: title,
        paragraphs: [
          `In ${program_name} at ${organization.name}, small daily activities reveal a painting, and a team paints one together each week.`,
          ...(words ? [words] : []),
          'Register with this address and confirm it, and the invitation will be waiting for you.',
        ],
        action: { label: `Join ${program_name}`, url: promotionOrigin(promotion) },
        footnote: "If this isn't for you, you can ignore it.",
      },
    });
  }
}
