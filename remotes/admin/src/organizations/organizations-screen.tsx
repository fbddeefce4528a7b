import type { Organization } from '@brushwork/contracts/api/organizations';
import { Link, useUser } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { AddressFilter, useIdInAddress } from './address-filter';
import { api, useResellers } from './queries';

export function OrganizationsScreen(): ReactElement {
  const isMaster = useUser().role === 'Master';
  const reseller_id = useIdInAddress('reseller_id');
  const resellers = useResellers(isMaster);
  const create = (
    <Link
      to={`/organization/new/create${reseller_id ? `?reseller_id=${reseller_id}` : ''}`}
      className={buttonClass('primary')}
    >
      <Plus /> New organization
    </Link>
  );
  return (
    <Screen
      title="Organizations"
      lead="The employers that run promotions."
      actions={isMaster && create}
    >
      <DataTable<Organization>
        label="Organizations"
        queryKey={['admin', 'organizations', reseller_id]}
        load={(wanted) => api('GET /api/organizations', { query: { ...wanted, reseller_id } })}
        search="Search organizations"
        filters={
          isMaster && <AddressFilter name="reseller_id" label="Reseller" choices={resellers.data} />
        }
        empty="No organizations yet"
        failure="Organizations could not be found"
        columns={[
          { heading: 'Name', cell: ({ name }) => name },
          { heading: 'Reseller', cell: ({ reseller }) => reseller.name },
        ]}
        actions={({ id, name, promotions_count }) => (
          <>
            <RowLink
              to={`/promotions?org_id=${id}`}
              label={`Promotions (${promotions_count})`}
              about={name}
            />
            {isMaster && <RowLink to={`/organization/${id}/edit`} label="View/Edit" about={name} />}
          </>
        )}
      />
    </Screen>
  );
}
