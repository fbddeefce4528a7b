import type { Mailing } from '@brushwork/contracts/api/mailings';
import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { PenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { instantText } from '../kit/when';
import { api } from './api';

const STATUS = {
  queued: <Tag tone="warning">Queued</Tag>,
  sending: <Tag tone="accent">Sending</Tag>,
  sent: <Tag tone="good">Sent</Tag>,
};

function audienceOf({ delivery_method, filters }: Mailing): string {
  if (delivery_method === 'roster') return 'Not yet registered';
  if (delivery_method === 'addresses') return 'Typed addresses';
  if (filters.user_id) return 'One participant';
  if (typeof filters.team === 'number') return 'One team';
  return Object.keys(filters).length > 0 ? 'Some participants' : 'Participants';
}

/** `base` leads from the screen to the one-time email routes, and ends in a slash unless it is empty. */
export function ComposeLinks({ base }: { base: string }): ReactElement {
  return (
    <>
      {useManagedPromotion().flags.is_eligibility_displayed && (
        <Link to={`${base}create?audience=roster`} className={buttonClass('secondary')}>
          Invite the roster
        </Link>
      )}
      <Link to={`${base}create`} className={buttonClass('primary')}>
        <PenLine /> New email
      </Link>
    </>
  );
}

export function MailingQueue({ base }: { base: string }): ReactElement {
  const { id: promotion_id, time_zone } = useManagedPromotion();
  return (
    <DataTable<Mailing>
      label="Emails"
      queryKey={['admin', 'mail', 'queue', promotion_id]}
      load={(query) =>
        api('GET /api/promotions/{promotion_id}/custom_emails/one_time_email', {
          params: { promotion_id },
          query,
        })
      }
      search="Search by subject"
      empty="No emails have been sent or queued"
      poll={{ ms: 1000, while: ({ status }) => status === 'sending' }}
      columns={[
        {
          heading: 'Subject',
          cell: ({ subject, sender }) => (
            <>
              {subject}
              {sender && <Note>{sender}</Note>}
            </>
          ),
        },
        { heading: 'To', cell: audienceOf },
        { heading: 'When', cell: ({ send_at }) => instantText(send_at, time_zone) },
        { heading: 'Status', cell: ({ status }) => STATUS[status] },
        {
          heading: 'Recipients',
          isNumber: true,
          cell: ({ status, sent_count }) => status !== 'queued' && sent_count.toLocaleString(),
        },
      ]}
      actions={({ id, subject, status }) =>
        status === 'queued' && (
          <>
            <RowLink to={`${base}edit/${id}`} label="Edit" about={subject} />
            <ActionButton
              label="Delete"
              about={subject}
              confirm={{ title: 'Delete this email?', text: 'It will not be sent.', danger: true }}
              write={() =>
                api('DELETE /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}', {
                  params: { promotion_id, id },
                })
              }
            />
          </>
        )
      }
    />
  );
}

export function MailingQueueScreen(): ReactElement {
  return (
    <Screen title="One-time email" actions={<ComposeLinks base="" />}>
      <MailingQueue base="" />
    </Screen>
  );
}
