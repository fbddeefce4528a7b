import type { SupportRequest, SupportRoutes } from '@brushwork/contracts/api/support';
import { createApi } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { Words } from '../kit/table/words';
import { instantText } from '../kit/when';

const api = createApi<SupportRoutes>();

export function RequestsScreen(): ReactElement {
  const { id: promotion_id, time_zone } = useManagedPromotion();
  return (
    <Screen
      title="Contact requests and feedback"
      lead="From every location. Each was also emailed to the coordinators."
      back={{ to: '../participants', label: 'Participants' }}
    >
      <DataTable<SupportRequest>
        label="Requests"
        queryKey={['admin', 'requests', promotion_id]}
        load={({ page, page_size }) =>
          api('GET /api/promotions/{promotion_id}/support_requests', {
            params: { promotion_id },
            query: { page, page_size },
          })
        }
        empty="Nobody has written in yet"
        columns={[
          {
            heading: 'From',
            cell: ({ first_name, last_name, email }) => (
              <>
                {first_name} {last_name}
                <Note>{email}</Note>
              </>
            ),
          },
          { heading: 'Message', isWide: true, cell: ({ message }) => <Words text={message} /> },
          {
            heading: 'Kind',
            cell: ({ rating }) =>
              rating ? <Tag tone="accent">Feedback: {rating} of 5</Tag> : <Tag>Contact</Tag>,
          },
          { heading: 'When', cell: ({ created_at }) => instantText(created_at, time_zone) },
        ]}
        actions={({ email }) => (
          <a
            href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
            className={buttonClass('quiet')}
            aria-label={`Reply: ${email}`}
          >
            Reply
          </a>
        )}
      />
    </Screen>
  );
}
