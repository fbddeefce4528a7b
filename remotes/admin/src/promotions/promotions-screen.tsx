import { Link, useUser } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Screen } from '../kit/screen';
import { AddressFilter, useIdInAddress } from '../organizations/address-filter';
import { useOrganizations, useResellers } from '../organizations/queries';
import { PromotionsTable } from './promotions-table';

export function PromotionsScreen(): ReactElement {
  const isMaster = useUser().role === 'Master';
  const organization_id = useIdInAddress('org_id');
  const reseller_id = useIdInAddress('reseller_id');
  const organizations = useOrganizations();
  const resellers = useResellers(isMaster);
  const actions = (
    <>
      <Link to="/promotions/default" className={buttonClass('secondary')}>
        Starter set
      </Link>
      <Link
        to={`/promotion/new${organization_id ? `?org_id=${organization_id}` : ''}`}
        className={buttonClass('primary')}
      >
        <Plus /> New promotion
      </Link>
    </>
  );
  return (
    <Screen
      title="Promotions"
      lead="Each is one program, with its own site, dates and people."
      actions={isMaster && actions}
    >
      <PromotionsTable
        among={{ organization_id, reseller_id }}
        filters={
          <>
            <AddressFilter name="org_id" label="Organization" choices={organizations.data} />
            {isMaster && (
              <AddressFilter name="reseller_id" label="Reseller" choices={resellers.data} />
            )}
          </>
        }
      />
    </Screen>
  );
}
