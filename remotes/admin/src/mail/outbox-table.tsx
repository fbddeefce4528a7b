import type { OutboxEntry } from '@brushwork/contracts/api/mailings';
import type { ReactElement, ReactNode } from 'react';
import { Note, Tag, type Tone } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { instantText } from '../kit/when';
import { api } from './api';

export const DELIVERY_STATES: { value: OutboxEntry['status']; label: string; tone: Tone }[] = [
  { value: 'outbox', label: 'In the outbox', tone: 'plain' },
  { value: 'queued', label: 'Sending', tone: 'warning' },
  { value: 'sent', label: 'Sent', tone: 'good' },
  { value: 'failed', label: 'Failed', tone: 'bad' },
];

function Delivery({ status, last_error }: OutboxEntry): ReactElement {
  const state = DELIVERY_STATES.find(({ value }) => value === status);
  return (
    <>
      <Tag tone={state?.tone}>{state?.label}</Tag>
      {last_error && <Note>{last_error}</Note>}
    </>
  );
}

interface OutboxTableProps {
  which: { status?: OutboxEntry['status']; ids?: string };
  search?: string;
  filters?: ReactNode;
  actions?: (entry: OutboxEntry) => ReactNode;
}

export function OutboxTable({ which, ...parts }: OutboxTableProps): ReactElement {
  return (
    <DataTable<OutboxEntry>
      {...parts}
      label="Messages"
      queryKey={['admin', 'mail', 'outbox', which]}
      load={(wanted) => api('GET /api/outbox', { query: { ...wanted, ...which } })}
      empty="No messages"
      poll={{ ms: 2000, while: ({ status }) => status === 'queued' }}
      columns={[
        {
          heading: 'Message',
          cell: ({ subject, to }) => (
            <>
              {subject}
              <Note>{to}</Note>
            </>
          ),
        },
        { heading: 'Promotion', cell: ({ promotion }) => promotion },
        { heading: 'When', cell: ({ created_at }) => instantText(created_at) },
        { heading: 'Status', cell: (entry) => <Delivery {...entry} /> },
      ]}
    />
  );
}
