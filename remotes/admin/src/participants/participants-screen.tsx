import type { AccountHelpRoutes } from '@brushwork/contracts/api/account-help';
import type {
  DashboardRoutes,
  Participant,
  ParticipantFilter,
} from '@brushwork/contracts/api/dashboard';
import type { RegistrationRoutes } from '@brushwork/contracts/api/registration';
import { hasRole } from '@brushwork/contracts/roles';
import { createApi, Link, useUser } from '@brushwork/shared/platform';
import { buttonClass, SelectField } from '@brushwork/shared/ui';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Note, Screen, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import type { Column } from '../kit/table/table';
import { dayText } from '../kit/when';
import { QuickMailButton } from '../mail/quick-mail-button';

const api = createApi<DashboardRoutes & AccountHelpRoutes & RegistrationRoutes>();

type Show = ParticipantFilter['show'];

const VIEWS: { value: Show; label: string; empty: string }[] = [
  { value: 'all', label: 'Everybody', empty: 'Nobody has registered yet' },
  {
    value: 'reached_goal',
    label: 'Prize list: reached the goal',
    empty: 'Nobody has reached the goal yet',
  },
  { value: 'locked', label: 'Locked out', empty: 'Nobody is locked out' },
  { value: 'waiting', label: 'Waiting to verify their address', empty: 'Nobody is waiting' },
];

/** A Reseller and the local coordinators neither vouch for people nor read their requests. */
function useRunsProgram(): boolean {
  return hasRole(useUser().role, ['Coordinator', 'Super Coordinator', 'Master']);
}

function Name({ person }: { person: Participant }): ReactElement {
  return (
    <>
      {person.full_name} {person.role !== 'User' && <Tag tone="accent">{person.role}</Tag>}{' '}
      {person.is_locked && <Tag tone="bad">Locked</Tag>}
      <Note>{person.email}</Note>
    </>
  );
}

function Actions({ person, show }: { person: Participant; show: Show }): ReactElement | false {
  const { id, full_name: name, email } = person;
  const promotion_id = useManagedPromotion().id;
  const runsProgram = useRunsProgram();
  if (show === 'waiting') {
    return (
      runsProgram && (
        <ActionButton
          label="Vouch"
          about={name}
          confirm={{
            title: `Vouch for ${name}?`,
            text: `They will be let in as the owner of ${email}, without using the link that was sent to it.`,
          }}
          write={() =>
            api('POST /api/promotions/{promotion_id}/users/{user_id}/vouch', {
              params: { promotion_id, user_id: id },
            })
          }
          success={`${name} can now take part.`}
        />
      )
    );
  }
  return (
    <>
      {person.is_locked && (
        <ActionButton
          label="Unlock"
          about={name}
          write={() => api('POST /api/users/{id}/unlock', { params: { id } })}
          success={`${name} can sign in again.`}
        />
      )}
      <QuickMailButton type="friend" to={{ id, name }} />
      <ActionButton
        label="Send reset"
        about={name}
        confirm={{
          title: 'Send a password reset?',
          text: `${email} will get a link for choosing a new password.`,
        }}
        write={() => api('POST /api/users/{id}/send_reset', { params: { id } })}
        success="Email sent successfully."
      />
    </>
  );
}

export function ParticipantsScreen(): ReactElement {
  const promotion = useManagedPromotion();
  const place = usePlace();
  const [show, setShow] = useState<Show>('all');
  const params = { promotion_id: promotion.id };
  const download = `/api/promotions/${promotion.id}/participants/export?show=${show}${place.location ? `&location=${place.location}` : ''}`;
  const columns: (Column<Participant> | false)[] = [
    { heading: 'Name', cell: (person) => <Name person={person} /> },
    promotion.flags.is_location_displayed && { heading: 'Location', cell: (row) => row.location },
    promotion.flags.is_teams_enabled && { heading: 'Team', cell: (row) => row.team_name },
    {
      heading: 'Last logged',
      cell: ({ last_logged_on }) => (last_logged_on ? dayText(last_logged_on) : 'Never'),
    },
    {
      heading: promotion.point_label_plural,
      isNumber: true,
      cell: ({ total_points, has_reached_goal }) => (
        <>
          {has_reached_goal && <Tag tone="good">Goal</Tag>} {total_points.toLocaleString()}
        </>
      ),
    },
  ];

  return (
    <Screen
      title="Participants"
      actions={
        <>
          {useRunsProgram() && (
            <Link to="requests" className={buttonClass('secondary')}>
              Contact requests and feedback
            </Link>
          )}
          <a href={download} download className={buttonClass('secondary')}>
            <Download /> {show === 'reached_goal' ? 'Download prize list' : 'Download CSV'}
          </a>
          <QuickMailButton type="friend" />
        </>
      }
    >
      <DataTable<Participant>
        label="Participants"
        queryKey={['admin', 'participants', promotion.id, place, show]}
        load={(wanted) =>
          api('GET /api/promotions/{promotion_id}/participants', {
            params,
            query: { ...wanted, ...place, show },
          })
        }
        search="Search by name or email"
        filters={
          <SelectField
            label="Show"
            value={show}
            onChange={({ target }) => setShow(VIEWS[target.selectedIndex]?.value ?? 'all')}
          >
            {VIEWS.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        }
        empty={VIEWS.find(({ value }) => value === show)?.empty ?? ''}
        failure="Oops, we could not get the participants."
        columns={columns.filter((column) => column !== false)}
        actions={(person) => <Actions person={person} show={show} />}
      />
    </Screen>
  );
}
