import type { ContactRequest, Feedback } from '@brushwork/contracts/api/support';
import { SUPPORT_LIMITS } from '@brushwork/contracts/library';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Visitor } from '../http/visitor';
import type { MailContent } from '../mail/layout';
import { queueMail } from '../mail/queue';
import { db } from '../platform/database/database';
import { type RateLimit, spend } from '../platform/rate-limit';
import { unlessRepeated } from '../platform/repeats';
import type { PromotionRecord } from '../promotions/queries';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { users } from '../users/tables';
import { type SupportRecord, supportRequests } from './tables';

const REQUESTS: RateLimit = {
  name: 'support requests',
  max: SUPPORT_LIMITS.requestsPerHour,
  windowMinutes: 60,
  message: 'You have sent a lot of messages.',
};

type Sender = Pick<Visitor, 'user' | 'promotion'>;
type Request = ContactRequest & Pick<SupportRecord, 'kind' | 'rating'>;

async function addressesOf(condition: SQL | undefined): Promise<string[]> {
  const found = await db().select({ email: users.email }).from(users).where(condition);
  return found.map(({ email }) => email);
}

/** The promotion's coordinators, or the Masters if it has none. */
async function supportAddresses(promotion: PromotionRecord | null): Promise<string[]> {
  const coordinators = promotion
    ? await addressesOf(and(eq(users.promotion_id, promotion.id), eq(users.role, 'Coordinator')))
    : [];
  return coordinators.length > 0 ? coordinators : addressesOf(eq(users.role, 'Master'));
}

function mailAbout(request: Request, { user, promotion }: Sender): MailContent {
  const name = fullName(request);
  const title = `${request.kind === 'feedback' ? 'Feedback' : 'Message'} from ${name}`;
  const facts = [
    `From: ${name} (${request.email})`,
    `Organization: ${request.organization}`,
    promotion && `Program: ${promotion.name} (${promotion.subdomain})`,
    request.rating && `Rating: ${request.rating} out of 5`,
  ];
  const doubt = user?.email === request.email ? '' : ' Their address has not been verified.';
  return {
    subject: title,
    heading: title,
    paragraphs: [request.message, facts.filter(Boolean).join('\n')].filter(Boolean),
    footnote: `Reply to this email to answer them.${doubt}`,
  };
}

/** Keeps a request and mails it on. `source` is what the hourly limit counts against. */
function receive(request: Request, sender: Sender, source: string | number): Promise<void> {
  const { user, promotion } = sender;
  return unlessRepeated(['support', promotion?.id, request], async () => {
    await spend(REQUESTS, `${promotion?.id}:${source}`);
    await db()
      .insert(supportRequests)
      .values({ ...request, promotion_id: promotion?.id, user_id: user?.id });

    const mail = { promotion, userId: user?.id, replyTo: request.email };
    const content = mailAbout(request, sender);
    for (const to of await supportAddresses(promotion)) {
      await queueMail({ ...mail, kind: 'personal', to, content });
    }
  });
}

export function receiveContactRequest(
  sender: Sender,
  request: ContactRequest,
  networkAddress: string,
): Promise<void> {
  const source = sender.user?.id ?? networkAddress;
  return receive({ ...request, kind: 'contact', rating: null }, sender, source);
}

export function receiveFeedback(member: Member, feedback: Feedback): Promise<void> {
  const { id, first_name, last_name, email } = member.user;
  const from = { first_name, last_name, email, organization: member.promotion.organization.name };
  return receive({ ...from, ...feedback, kind: 'feedback' }, member, id);
}
