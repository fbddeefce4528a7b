import type { AuditEntry } from '@brushwork/contracts/api/audit';
import { Link } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import type { Column } from '../kit/table/table';
import { instantText } from '../kit/when';
import { api } from './api';
import { Filters, useFilter } from './filters';

const FIELDS_SHOWN = 6;

/** Leads to that person's entries. */
function Person({ id, name }: NonNullable<AuditEntry['actor']>): ReactElement {
  return <Link to={`?user_id=${id}`}>{name}</Link>;
}

function fieldsText(fields: string[]): string {
  const shown = fields.slice(0, FIELDS_SHOWN).join(', ').replaceAll('_', ' ');
  return fields.length > FIELDS_SHOWN ? `${shown} and ${fields.length - FIELDS_SHOWN} more` : shown;
}

const COLUMNS: Column<AuditEntry>[] = [
  {
    heading: 'Action',
    cell: ({ action, call, fields }) => (
      <>
        {action}
        <Note>{call}</Note>
        {fields.length > 0 && <Note>Sent: {fieldsText(fields)}</Note>}
      </>
    ),
  },
  {
    heading: 'About',
    cell: ({ about, about_user, promotion }) => (
      <div>
        {about_user && <Person {...about_user} />}
        {about && <div>{about}</div>}
        <Note>{promotion?.name ?? 'The whole site'}</Note>
      </div>
    ),
  },
  {
    heading: 'By',
    cell: ({ actor, actor_role, acting_as }) => (
      <div>
        {actor ? <Person {...actor} /> : actor_role !== 'System' && 'Someone since erased'}
        <Note>
          {actor_role}
          {acting_as && (
            <>
              , as <Person {...acting_as} />
            </>
          )}
        </Note>
      </div>
    ),
  },
  { heading: 'When', cell: ({ created_at }) => instantText(created_at) },
];

export function AuditScreen(): ReactElement {
  const filter = useFilter();
  return (
    <Screen title="Audit log" lead="What staff and coordinators have done, newest first.">
      <DataTable
        label="Audit entries"
        queryKey={['admin', 'audit', filter]}
        load={(wanted) => api('GET /api/audit_entries', { query: { ...wanted, ...filter } })}
        search="Search actions and names"
        filters={<Filters />}
        empty="Nothing has been recorded here yet"
        columns={COLUMNS}
      />
    </Screen>
  );
}
