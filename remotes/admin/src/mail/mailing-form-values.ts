import type { Mailing, MailingDraft, MailingFilters } from '@brushwork/contracts/api/mailings';
import { recipientsFault } from '@brushwork/contracts/mailings';
import type { FieldErrors } from '@brushwork/shared/ui/forms';

const HOUR_MS = 3_600_000;

export interface MailingValues {
  delivery_method: MailingDraft['delivery_method'];
  recipients: string;
  location: number | null;
  team: NonNullable<MailingFilters['team']> | null;
  activity: NonNullable<MailingFilters['activity']> | null;
  subject: string;
  body: string;
  isLater: boolean;
  /** On the promotion's clock, as a `datetime-local` input has it. */
  send_at: string;
}

export function nextHourIn(timeZone: string, now: Date): string {
  // Swedish writes a day and a time in ISO order.
  const shown = new Date(now.getTime() + HOUR_MS).toLocaleString('sv-SE', { timeZone });
  return `${shown.slice(0, 10)}T${shown.slice(11, 13)}:00`;
}

export function valuesOf(mailing: Mailing): MailingValues {
  const { delivery_method, recipients, subject, body, filters } = mailing;
  const { location = null, team = null, activity = null } = filters;
  const audience = { delivery_method, recipients, location, team, activity };
  return { ...audience, subject, body, isLater: true, send_at: mailing.send_at_local };
}

export function draftOf(values: MailingValues): MailingDraft {
  const { delivery_method, recipients, subject, body } = values;
  const location = values.location ?? undefined;
  const filters = {
    participants: {
      location,
      team: values.team ?? undefined,
      activity: values.activity ?? undefined,
    },
    roster: { location },
    addresses: {},
  }[delivery_method];
  const send_at = values.isLater ? values.send_at : null;
  return { delivery_method, recipients, filters, subject, body, send_at };
}

export function faultsIn(values: MailingValues): FieldErrors {
  const isTyped = values.delivery_method === 'addresses';
  return {
    recipients: isTyped ? recipientsFault(values.recipients) : undefined,
    subject: values.subject.trim() ? undefined : 'Subject is required.',
    body: values.body.trim() ? undefined : 'Body is required.',
    send_at: values.isLater && !values.send_at ? 'Give a real day and time.' : undefined,
  };
}
