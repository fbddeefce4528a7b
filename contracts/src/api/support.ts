import { z } from 'zod';
import { SUPPORT_LIMITS } from '../library';
import { LIMITS } from '../limits';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, instant, nothing, page, pageQuery, requiredText, text } from './schemas';

const { nameLength, messageLength } = SUPPORT_LIMITS;
const RATING_RULE = 'Choose a rating from 1 to 5.';

export const contactRequest = z.object({
  first_name: requiredText('First name', nameLength),
  last_name: requiredText('Last name', nameLength),
  organization: requiredText('Organization', nameLength),
  email: requiredText('Email', LIMITS.emailLength).pipe(
    z.email('Email must be an address such as name@example.com.').toLowerCase(),
  ),
  message: requiredText('Message', messageLength),
});
export type ContactRequest = z.infer<typeof contactRequest>;

export const feedback = z.object({
  rating: z.number(RATING_RULE).int(RATING_RULE).min(1, RATING_RULE).max(5, RATING_RULE),
  message: text('Message', messageLength).trim().default(''),
});
export type Feedback = z.infer<typeof feedback>;

export const supportRequest = z.object({
  id,
  kind: z.enum(['contact', 'feedback']),
  first_name: z.string(),
  last_name: z.string(),
  organization: z.string(),
  email: z.string(),
  message: z.string(),
  /** Feedback only. */
  rating: z.number().nullable(),
  created_at: instant,
});
export type SupportRequest = z.infer<typeof supportRequest>;

export const supportRoutes = defineRoutes({
  'POST /api/contact_requests': {
    summary: "Write to the promotion's coordinators, or to the Masters if it has none",
    access: { who: 'anyone', anyHost: true },
    body: contactRequest,
    response: nothing,
    status: 201,
  },
  'POST /api/feedback': {
    summary: "Rate the program. It reaches the same people, with the sender's name and address.",
    access: { who: PARTICIPANT_ROLES, flag: 'is_feedback_enabled' },
    body: feedback,
    response: nothing,
    status: 201,
  },
  'GET /api/promotions/{promotion_id}/support_requests': {
    summary: "A promotion's contact requests and feedback, newest first",
    access: { who: ['Coordinator', 'Super Coordinator', 'Master'], anyHost: true },
    params: { promotion_id: 'promotion' },
    query: z.object({ kind: supportRequest.shape.kind.optional(), ...pageQuery(50) }),
    response: page(supportRequest),
  },
});
export type SupportRoutes = typeof supportRoutes;
