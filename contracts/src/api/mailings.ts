import { z } from 'zod';
import { FOR_DASHBOARD, FOR_MASTERS } from '../access';
import {
  MAIL_TEMPLATES,
  MAILING_LIMITS,
  type MailTemplate,
  recipientsFault,
  testRecipientsFault,
} from '../mailings';
import { defineRoutes } from '../route';
import {
  id,
  idList,
  idText,
  instant,
  nothing,
  one,
  page,
  pageQuery,
  requiredText,
  revision,
  scopeFields,
  searchText,
  text,
} from './schemas';

const { subjectLength, bodyLength, messageLength, typedRecipients } = MAILING_LIMITS;
const RECIPIENTS_LENGTH = typedRecipients * 100;

export const mailingFilters = z.object({
  /** With those below it. It also narrows the roster. */
  location: id.optional(),
  /** A team's id, or whether they have one in the current competition. */
  team: z.union([id, z.enum(['any', 'none'])]).optional(),
  activity: z.enum(['never_logged', 'quiet', 'active', 'below_goal', 'reached_goal']).optional(),
  user_id: id.optional(),
});
export type MailingFilters = z.infer<typeof mailingFilters>;

/** `roster` is those on it who have not registered, and adds the link to join. */
const deliveryMethod = z.enum(['participants', 'roster', 'addresses']);

/** An HTML body has no words when it holds only empty tags. */
const hasContent = (html: string): boolean => /<img\b|(^|>)[^<]*[^<\s]/.test(html);

export const mailingDraft = z
  .object({
    subject: requiredText('Subject', subjectLength),
    /** HTML, which may hold keywords. */
    body: requiredText('Body', bodyLength).refine(hasContent, 'Body is required.'),
    delivery_method: deliveryMethod.default('addresses'),
    /** For `addresses`, with commas, semicolons, pipes or line breaks between them. */
    recipients: text('Recipients', RECIPIENTS_LENGTH).default(''),
    filters: mailingFilters.default({}),
    /** An instant, or a day and time on the promotion's clock. Unless it is to come, it means now. */
    send_at: z.iso
      .datetime({ offset: true, local: true, error: 'Give a real day and time.' })
      .nullable()
      .default(null),
  })
  .check(({ value, issues }) => {
    const message = value.delivery_method === 'addresses' && recipientsFault(value.recipients);
    if (message) issues.push({ code: 'custom', path: ['recipients'], message, input: value });
  });
export type MailingDraft = z.infer<typeof mailingDraft>;

export const mailing = z.object({
  id,
  subject: z.string(),
  body: z.string(),
  delivery_method: deliveryMethod,
  recipients: z.string(),
  filters: mailingFilters,
  send_at: instant,
  /** `send_at` on the promotion's clock, as `YYYY-MM-DDTHH:MM`. */
  send_at_local: z.string(),
  status: z.enum(['queued', 'sending', 'sent']),
  sent_count: z.number(),
  sender: z.string().nullable(),
  revision,
});
export type Mailing = z.infer<typeof mailing>;

const deliveryStatus = z.enum(['outbox', 'queued', 'sent', 'failed']);

export const outboxEntry = z.object({
  id,
  to: z.string(),
  subject: z.string(),
  promotion: z.string().nullable(),
  /** `outbox` means that the site has no mail server. */
  status: deliveryStatus,
  last_error: z.string().nullable(),
  created_at: instant,
});
export type OutboxEntry = z.infer<typeof outboxEntry>;

const renderedMail = z.object({ subject: z.string(), html: z.string(), text: z.string() });
export type RenderedMail = z.infer<typeof renderedMail>;

const preview = renderedMail.extend({
  /** The body and the button's label alone, for a page that allows no inline styles. */
  content_html: z.string(),
  action_label: z.string(),
  recipients: z.number(),
});
export type MailingPreview = z.infer<typeof preview>;

const templateKey = z.enum(Object.keys(MAIL_TEMPLATES) as MailTemplate[], 'Choose a template.');
const inPromotion = { access: FOR_DASHBOARD, params: { promotion_id: 'promotion' } } as const;
const oneMailing = { ...inPromotion, params: { promotion_id: 'promotion', id: idText } } as const;
const drafted = z.object({ email: mailingDraft });

export const mailingRoutes = defineRoutes({
  'POST /api/send_mail': {
    summary: 'Email one participant or team, or all of them',
    access: FOR_DASHBOARD,
    body: z.object({
      /** Default: the caller's own. */
      promotion_id: id.optional(),
      /** `friend` is a participant. */
      email_type: z.enum(['friend', 'team']),
      recipient_id: z.union([id, z.literal('all')]),
      subject: text('Subject', subjectLength).trim().optional(),
      message: requiredText('Message', messageLength, 'Please include a message.'),
      ...scopeFields,
    }),
    response: one(z.object({ recipients: z.number() })),
    status: 202,
  },

  'POST /api/promotions/{promotion_id}/one_time_email_recipients': {
    ...inPromotion,
    summary: 'Count the people whom a one-time email would reach now',
    body: drafted,
    response: one(z.array(z.object({ recipients: z.number() }))),
    audit: 'never',
  },
  'POST /api/promotions/{promotion_id}/custom_emails/one_time_email_preview': {
    ...inPromotion,
    summary: 'A one-time email as the caller would receive it',
    body: drafted,
    response: one(preview),
    audit: 'never',
  },
  'POST /api/promotions/{promotion_id}/custom_emails/one_time_email': {
    ...inPromotion,
    summary: 'Send or schedule a one-time email',
    body: drafted,
    response: one(mailing),
    status: 201,
  },
  'GET /api/promotions/{promotion_id}/custom_emails/one_time_email': {
    ...inPromotion,
    summary: 'One-time emails, latest first. A local coordinator sees their own.',
    query: z.object({ search: searchText, ...pageQuery(20) }),
    response: page(mailing),
  },
  'GET /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}': {
    ...oneMailing,
    summary: 'A one-time email',
    response: one(mailing),
  },
  'PUT /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}': {
    ...oneMailing,
    summary: 'Change a queued email',
    body: drafted.extend({ revision: revision.optional() }),
    response: one(mailing),
  },
  'DELETE /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}': {
    ...oneMailing,
    summary: 'Delete a queued email',
    response: nothing,
  },
  'GET /api/promotions/{promotion_id}/email_templates/{key}': {
    summary: "A template's wording, with its keywords",
    access: FOR_DASHBOARD,
    params: { promotion_id: 'promotion', key: templateKey },
    response: one(z.object({ subject: z.string(), body: z.string() })),
  },

  'POST /api/promotions/{promotion_id}/test_email': {
    summary: 'Send a template as a test',
    access: FOR_MASTERS,
    params: { promotion_id: 'promotion' },
    body: z.object({
      key: templateKey,
      recipients: text('Recipients', RECIPIENTS_LENGTH).check(({ value, issues }) => {
        const message = testRecipientsFault(value);
        if (message) issues.push({ code: 'custom', message, input: value });
      }),
    }),
    response: one(z.object({ message: z.string(), outbox_ids: z.array(id) })),
    status: 202,
  },
  'GET /api/outbox': {
    summary: "The site's mail, newest first",
    access: FOR_MASTERS,
    query: z.object({
      /** Looks in the address. */
      search: searchText,
      status: deliveryStatus.optional(),
      ids: idList.optional(),
      ...pageQuery(20),
    }),
    response: page(outboxEntry),
  },
  'GET /api/outbox/{id}': {
    summary: 'Read a message that is in the outbox because the site has no mail server',
    access: FOR_MASTERS,
    params: { id: idText },
    response: one(renderedMail),
    audit: 'after',
  },
  'POST /api/outbox/{id}/retry': {
    summary: 'Queue a failed message again',
    access: FOR_MASTERS,
    params: { id: idText },
    response: nothing,
  },
});
export type MailingRoutes = typeof mailingRoutes;
