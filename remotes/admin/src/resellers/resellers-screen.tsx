import type { Reseller } from '@brushwork/contracts/api/organizations';
import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { api } from '../organizations/queries';

export function ResellersScreen(): ReactElement {
  return (
    <Screen
      title="Resellers"
      lead="Each organization belongs to a reseller, whose staff see only their own."
      actions={
        <Link to="/reseller/new/create" className={buttonClass('primary')}>
          <Plus /> New reseller
        </Link>
      }
    >
      <DataTable<Reseller>
        label="Resellers"
        queryKey={['admin', 'resellers']}
        load={(query) => api('GET /api/resellers', { query })}
        search="Search resellers"
        empty="No resellers yet"
        columns={[
          { heading: 'Name', cell: ({ name }) => name },
          { heading: 'Organizations', cell: (row) => row.organizations_count, isNumber: true },
          { heading: 'Promotions', cell: (row) => row.promotions_count, isNumber: true },
        ]}
        actions={({ id, name }) => (
          <>
            <RowLink to={`/organizations?reseller_id=${id}`} label="Organizations" about={name} />
            <RowLink to={`/promotions?reseller_id=${id}`} label="Promotions" about={name} />
            <RowLink to={`/reseller/${id}/edit`} label="View/Edit" about={name} />
          </>
        )}
      />
    </Screen>
  );
}
