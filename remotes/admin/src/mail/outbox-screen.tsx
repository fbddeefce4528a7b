import type { OutboxEntry } from '@brushwork/contracts/api/mailings';
import { useQuery } from '@brushwork/shared/platform';
import { Button, Dialog, LinkedText, SelectField } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { Loaded } from '../kit/loaded';
import { Screen } from '../kit/screen';
import { api } from './api';
import styles from './mail.module.css';
import { DELIVERY_STATES, OutboxTable } from './outbox-table';

function Message({ id }: { id: number }): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'mail', 'message', id],
    queryFn: () => api('GET /api/outbox/{id}', { params: { id } }),
  });
  return (
    <Loaded query={query} failure="The message could not be loaded.">
      {({ data }) => (
        <p className={styles.plain}>
          <LinkedText text={data.text} />
        </p>
      )}
    </Loaded>
  );
}

export function OutboxScreen(): ReactElement {
  const [status, setStatus] = useState<OutboxEntry['status']>();
  const [open, setOpen] = useState<OutboxEntry>();

  function actionFor(entry: OutboxEntry): ReactElement | false {
    const about = `${entry.subject}, to ${entry.to}`;
    if (entry.status === 'outbox') {
      return (
        <Button variant="quiet" aria-label={`Read: ${about}`} onClick={() => setOpen(entry)}>
          Read
        </Button>
      );
    }
    return (
      entry.status === 'failed' && (
        <ActionButton
          label="Try again"
          about={about}
          write={() => api('POST /api/outbox/{id}/retry', { params: { id: entry.id } })}
        />
      )
    );
  }

  return (
    <Screen
      title="Outbox"
      lead="The last 30 days of mail. While the site has no mail server, messages stay here and you can read them."
    >
      <OutboxTable
        which={{ status }}
        search="Search by address"
        actions={actionFor}
        filters={
          <SelectField
            label="Status"
            value={status ?? ''}
            onChange={({ target }) =>
              setStatus(DELIVERY_STATES.find(({ value }) => value === target.value)?.value)
            }
          >
            <option value="">All</option>
            {DELIVERY_STATES.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        }
      />
      <Dialog open={!!open} title={open?.subject} onClose={() => setOpen(undefined)}>
        {open && <Message id={open.id} />}
      </Dialog>
    </Screen>
  );
}
