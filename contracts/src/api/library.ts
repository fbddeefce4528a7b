import { z } from 'zod';
import { LIBRARY_LIMITS, splitAddresses } from '../library';
import { LIMITS } from '../limits';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, nothing, one, text } from './schemas';

const { searchLength, shareRecipients, shareMessageLength } = LIBRARY_LIMITS;
const NO_ADDRESS = 'Must include at least 1 email address.';

export const search = text('Search', searchLength).default('');
export const favoriteState = one(z.object({ favorited: z.boolean() }));

const address = z.email().max(LIMITS.emailLength);

const recipients = z
  .union([z.string(), z.array(z.string())], NO_ADDRESS)
  .transform((given, context) => {
    const addresses = splitAddresses([given].flat().join(','));
    const wrong = addresses.find((candidate) => !address.safeParse(candidate).success);
    if (!addresses.some((candidate) => candidate.includes('@'))) {
      context.addIssue(NO_ADDRESS);
    } else if (wrong) {
      context.addIssue(`“${wrong.slice(0, LIMITS.emailLength)}” is not an email address.`);
    } else if (addresses.length > shareRecipients) {
      context.addIssue(`You can send to ${shareRecipients} addresses at a time.`);
    }
    return addresses;
  });

export const mailShare = z.object({
  model: z.enum(['Recipe', 'Tip']),
  id,
  /** A list, or one text with commas between the addresses. */
  emails: recipients,
  message: text('Message', shareMessageLength).trim().default(''),
});
export type MailShare = z.infer<typeof mailShare>;

export const libraryRoutes = defineRoutes({
  'POST /api/emails/content': {
    summary: 'Mail a link to a recipe or tip. The same share within an hour is sent once.',
    access: { who: PARTICIPANT_ROLES },
    body: mailShare,
    response: nothing,
    status: 202,
  },
});
export type LibraryRoutes = typeof libraryRoutes;
