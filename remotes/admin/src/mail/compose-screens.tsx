import { useParams, useQuery, useSearchParams } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Screen } from '../kit/screen';
import { api } from './api';
import { MailingForm } from './mailing-form';
import { type MailingValues, nextHourIn, valuesOf } from './mailing-form-values';

const BACK = { to: '..', label: 'One-time email' };

/** A form reads its first values once, so they must not be left over from an earlier visit. */
const FOR_A_FORM = { gcTime: 0 };

function NewMailing({ given }: { given?: Partial<MailingValues> }): ReactElement {
  const { time_zone } = useManagedPromotion();
  const { location = null } = usePlace();
  const [initial] = useState<MailingValues>({
    delivery_method: 'participants',
    recipients: '',
    location,
    team: null,
    activity: null,
    subject: '',
    body: '',
    isLater: false,
    send_at: nextHourIn(time_zone, new Date()),
    ...given,
  });
  return <MailingForm initial={initial} />;
}

function RosterInvitation(): ReactElement {
  const { id: promotion_id, has_launched } = useManagedPromotion();
  const template = useQuery({
    queryKey: ['admin', 'mail', 'invitation', promotion_id],
    queryFn: () =>
      api('GET /api/promotions/{promotion_id}/email_templates/{key}', {
        params: { promotion_id, key: 'roster_invitation' },
      }),
    ...FOR_A_FORM,
  });
  return (
    <Screen title="Invite the roster" back={BACK}>
      {!has_launched && (
        <Alert kind="warning">
          The program has not launched, so the link to join won't work yet. Schedule the invitation
          for launch day.
        </Alert>
      )}
      <Loaded query={template} failure="The invitation could not be loaded.">
        {({ data }) => <NewMailing given={{ ...data, delivery_method: 'roster' }} />}
      </Loaded>
    </Screen>
  );
}

export function CreateMailingScreen(): ReactElement {
  const [search] = useSearchParams();
  if (search.get('audience') === 'roster') return <RosterInvitation />;
  return (
    <Screen title="New email" back={BACK}>
      <NewMailing />
    </Screen>
  );
}

export function EditMailingScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: Number(useParams().mailingId) };
  const query = useQuery({
    queryKey: ['admin', 'mail', 'mailing', params],
    queryFn: () =>
      api('GET /api/promotions/{promotion_id}/custom_emails/one_time_email/{id}', { params }),
    ...FOR_A_FORM,
  });
  return (
    <Screen title="Edit email" back={BACK}>
      <Loaded query={query} failure="The email could not be loaded.">
        {({ data }) =>
          data.status === 'queued' ? (
            <MailingForm initial={valuesOf(data)} queued={data} />
          ) : (
            <Alert>This email has already been sent.</Alert>
          )
        }
      </Loaded>
    </Screen>
  );
}
