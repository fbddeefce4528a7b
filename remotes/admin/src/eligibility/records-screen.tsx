import type { Eligibility } from '@brushwork/contracts/api/eligibilities';
import { Link } from '@brushwork/shared/platform';
import { buttonClass, SelectField } from '@brushwork/shared/ui';
import { Mail, Plus, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import type { Column } from '../kit/table/table';
import { counted } from '../spreadsheets/findings';
import { useRosterPaths } from './paths';
import { api, useIdentifierLabel, useRosterSummary } from './queries';
import { RosterTabs } from './roster-tabs';

const nameOf = ({ first_name, last_name }: Eligibility): string =>
  `${first_name} ${last_name}`.trim();

const DETAILS: Column<Eligibility>[] = [
  {
    heading: 'Name',
    isWide: true,
    cell: (record) => (
      <>
        {nameOf(record)}
        {record.email && <Note>{record.email}</Note>}
      </>
    ),
  },
  { heading: 'Location', cell: ({ location_name }) => location_name },
  {
    heading: 'Status',
    cell: (record) =>
      record.user_id ? (
        <>
          <Tag tone="good">Registered</Tag>
          {record.registered_as !== nameOf(record) && <Note>as {record.registered_as}</Note>}
        </>
      ) : (
        <Tag>Not yet</Tag>
      ),
  },
];

function RecordActions({ record }: { record: Eligibility }): ReactElement {
  const { id, promotion_id, identifier, user_id } = record;
  const params = { promotion_id, id };
  return (
    <>
      <RowLink to={`${useRosterPaths().record}/${id}/edit`} label="Edit" about={identifier} />
      {user_id ? (
        <ActionButton
          label="Release"
          about={identifier}
          confirm={{
            title: `Release ${identifier}?`,
            text: `Someone else will be able to register with it. ${record.registered_as} keeps their account.`,
          }}
          write={() =>
            api('POST /api/promotions/{promotion_id}/eligibilities/{id}/release', {
              params,
              body: { user_id },
            })
          }
          success={`${identifier} is free again.`}
        />
      ) : (
        <ActionButton
          label="Delete"
          about={identifier}
          confirm={{
            title: `Delete ${identifier}?`,
            text: `${nameOf(record) || 'This person'} will be taken off the roster.`,
            danger: true,
          }}
          write={() => api('DELETE /api/promotions/{promotion_id}/eligibilities/{id}', { params })}
          success={`${identifier} was deleted.`}
        />
      )}
    </>
  );
}

export function RecordsScreen(): ReactElement {
  const { id: promotion_id, flags } = useManagedPromotion();
  const paths = useRosterPaths();
  const label = useIdentifierLabel();
  const { total = 0, registered = 0 } = useRosterSummary().data ?? {};
  const [shown, setShown] = useState('');
  const progress =
    total > 0
      ? `${registered.toLocaleString()} of ${counted(total, 'person', 'people')} registered. `
      : '';
  const rule = flags.is_verification_enabled
    ? `Only people on this roster can register, each with their own ${label}.`
    : 'Verification is off, so anyone can register. People are matched to this roster by email address.';

  return (
    <Screen
      title="Eligibility"
      lead={progress + rule}
      actions={
        <>
          {total > registered && !flags.is_launchpad && (
            <Link to={paths.invite} className={buttonClass('secondary')}>
              <Mail /> Invite those not yet registered
            </Link>
          )}
          <Link to={`${paths.record}/new/create`} className={buttonClass('secondary')}>
            <Plus /> Add a person
          </Link>
          <Link to={paths.files} className={buttonClass()}>
            <Upload /> Upload a roster
          </Link>
        </>
      }
    >
      <RosterTabs />
      <DataTable
        label="Eligibilities"
        queryKey={['admin', 'roster', promotion_id, shown]}
        load={(wanted) =>
          api('GET /api/promotions/{promotion_id}/eligibilities', {
            params: { promotion_id },
            query: { ...wanted, registered: shown ? shown === 'registered' : undefined },
          })
        }
        search="Search the roster"
        filters={
          <SelectField label="Show" value={shown} onChange={({ target }) => setShown(target.value)}>
            <option value="">Everyone</option>
            <option value="registered">Registered</option>
            <option value="waiting">Not yet registered</option>
          </SelectField>
        }
        empty={shown ? 'Nobody on the roster fits that' : 'Nobody is on the roster yet'}
        columns={[{ heading: label, cell: ({ identifier }) => identifier }, ...DETAILS]}
        actions={(record) => <RecordActions record={record} />}
      />
    </Screen>
  );
}
