import { type MailingDraft, mailingRoutes } from '@brushwork/contracts/api/mailings';
import { eq } from 'drizzle-orm';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import type { Visitor } from '../http/visitor';
import { renderMail } from '../mail/layout';
import { templateOf } from '../mail/templates';
import { db } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import { promotionPurged } from '../privacy/events';
import { leftOut } from '../privacy/personal-data';
import { visitTo } from '../promotions/visit';
import type { Member } from '../users/member';
import { countRecipients } from './audience';
import { compose } from './compose';
import { listOutbox, readUndelivered, retryFailed } from './outbox';
import { asDraft } from './quick-mail';
import { countMailings, hasSubject, listMailings, readMailing } from './read';
import { mailingJob, startDueMailings } from './send';
import { mailings } from './tables';
import { sendTest } from './test-mail';
import { changeMailing, createMailing, deleteMailing, scopeFor } from './write';

async function senderIn(visitor: Visitor, promotionId: number): Promise<Member> {
  const sender = await visitTo(visitor, promotionId);
  if (!sender) throw notFound('Promotion');
  return sender;
}

const senderOf = (call: Visitor & { params: { promotion_id: number } }): Promise<Member> =>
  senderIn(call, call.params.promotion_id);

async function reachOf(sender: Member, draft: MailingDraft): Promise<{ recipients: number }> {
  return { recipients: await countRecipients(await scopeFor(sender, draft), draft) };
}

export const mailingsDomain: Domain = {
  routes: implement(mailingRoutes, {
    'POST /api/send_mail': async (call) => {
      const promotionId = call.body.promotion_id ?? call.user.promotion_id;
      if (!promotionId) throw invalid('Choose a promotion.', 'promotion_id');
      const sender = await senderIn(call, promotionId);
      const draft = asDraft(call.user, call.body);
      await createMailing(sender, draft);
      return { data: await reachOf(sender, draft) };
    },

    'POST /api/promotions/{promotion_id}/one_time_email_recipients': async (call) => ({
      data: [await reachOf(await senderOf(call), call.body.email)],
    }),

    'POST /api/promotions/{promotion_id}/custom_emails/one_time_email_preview': async (call) => {
      const sender = await senderOf(call);
      const content = compose(call.body.email, sender);
      return {
        data: {
          ...renderMail(content, sender.promotion),
          ...(await reachOf(sender, call.body.email)),
          content_html: content.html ?? '',
          action_label: content.action?.label ?? '',
        },
      };
    },

    'POST /api/promotions/{promotion_id}/custom_emails/one_time_email': async (call) => ({
      data: await createMailing(await senderOf(call), call.body.email),
    }),

    'GET /api/promotions/{promotion_id}/custom_emails/one_time_email': async (call) => {
      const sender = await senderOf(call);
      const which = hasSubject(call.query.search);
      return {
        data: await listMailings(sender, which, pageWindow(call)),
        meta: pageMeta(call, await countMailings(sender, which)),
      };
    },

    'GET /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}': async (call) => ({
      data: await readMailing(await senderOf(call), call.params.id),
    }),

    'PUT /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}': async (call) => ({
      data: await changeMailing(await senderOf(call), call.params.id, call.body),
    }),

    'DELETE /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}': async (call) => {
      await deleteMailing(await senderOf(call), call.params.id);
      return { data: null };
    },

    'GET /api/promotions/{promotion_id}/email_templates/{key}': async ({ params }) => ({
      data: await templateOf(params.promotion_id, params.key),
    }),

    'POST /api/promotions/{promotion_id}/test_email': async (call) => {
      const outbox_ids = await sendTest(await senderOf(call), call.body.key, call.body.recipients);
      return { data: { message: 'Your test email is on its way.', outbox_ids } };
    },

    'GET /api/outbox': async (call) => {
      const { rows, total } = await listOutbox(call.query, pageWindow(call));
      return { data: rows, meta: pageMeta(call, total) };
    },

    'GET /api/outbox/{id}': async ({ params }) => ({ data: await readUndelivered(params.id) }),

    'POST /api/outbox/{id}/retry': async ({ params }) => {
      await retryFailed(params.id);
      return { data: null };
    },
  }),

  jobs: [mailingJob],
  sweepPromotion: startDueMailings,
  personalData: [leftOut(mailings.sender_id, "A program's announcements are the program's own.")],
  listeners: [
    promotionPurged.listener(async (promotion) => {
      await db().delete(mailings).where(eq(mailings.promotion_id, promotion.id));
    }),
  ],
};
