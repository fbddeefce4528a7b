import type { DashboardRoutes, Notice } from '@brushwork/contracts/api/dashboard';
import { DASHBOARD_LIMITS } from '@brushwork/contracts/dashboard';
import { createApi } from '@brushwork/shared/platform';
import { Bell } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { longText } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Note, Panel, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { Words } from '../kit/table/words';
import { instantText } from '../kit/when';
import { ComposeLinks, MailingQueue } from '../mail/mailing-queue';

const api = createApi<DashboardRoutes>();

function NewNotice(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const place = usePlace();
  return (
    <FormButton
      label="New notification"
      icon={<Bell />}
      title={place.location ? 'Notify this location' : 'Notify all participants'}
      record={{ message: '' }}
      fields={[
        {
          name: 'message',
          label: 'Message',
          required: true,
          control: longText({ maxLength: DASHBOARD_LIMITS.noticeLength }),
        },
      ]}
      validate={({ message }) => ({
        message: message.trim() ? undefined : 'Oops, a message is needed.',
      })}
      save={({ message }) =>
        api('POST /api/promotions/{promotion_id}/notifications', {
          params,
          body: { message, ...place },
        })
      }
      saveLabel="Send"
      success="Notification sent."
      failure="Could not send notification."
    />
  );
}

function Notices(): ReactElement {
  const { id: promotion_id, time_zone } = useManagedPromotion();
  const place = usePlace();
  return (
    <DataTable<Notice>
      label="Notifications"
      queryKey={['admin', 'notices', promotion_id, place]}
      load={({ page, page_size }) =>
        api('GET /api/promotions/{promotion_id}/notifications', {
          params: { promotion_id },
          query: { page, page_size, ...place },
        })
      }
      empty="No notifications have been sent"
      columns={[
        {
          heading: 'Message',
          cell: ({ message, sender }) => (
            <>
              <Words text={message} />
              {sender && <Note>{sender}</Note>}
            </>
          ),
        },
        { heading: 'To', cell: ({ location }) => location ?? 'Everybody' },
        { heading: 'When', cell: ({ created_at }) => instantText(created_at, time_zone) },
        {
          heading: 'Recipients',
          isNumber: true,
          cell: ({ recipient_count }) => recipient_count.toLocaleString(),
        },
      ]}
      actions={({ id, message, can_withdraw }) =>
        can_withdraw && (
          <ActionButton
            label="Withdraw"
            about={message}
            confirm={{
              title: 'Withdraw this notification?',
              text: "It will leave everybody's list. Some may have read it already.",
              danger: true,
            }}
            write={() =>
              api('DELETE /api/promotions/{promotion_id}/notifications/{id}', {
                params: { promotion_id, id },
              })
            }
          />
        )
      }
    />
  );
}

export function ToolsScreen(): ReactElement {
  return (
    <Screen title="Promotional Tools">
      <Panel
        title="Notifications"
        lead="A short note under the bell in each participant's app."
        actions={<NewNotice />}
      >
        <Notices />
      </Panel>
      <Panel
        title="One-time email"
        lead="Invite people, remind those who have gone quiet, or congratulate the finishers."
        actions={<ComposeLinks base="email/" />}
      >
        <MailingQueue base="email/" />
      </Panel>
    </Screen>
  );
}
