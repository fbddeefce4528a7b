import type { Organization } from '@brushwork/contracts/api/organizations';
import { Link, useParams, useQuery } from '@brushwork/shared/platform';
import { buttonClass, Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { Screen } from '../kit/screen';
import { SignOnPanel } from '../sign-on/sign-on-panel';
import { OrganizationForm } from './organization-form';
import { api, useResellers } from './queries';

function Editor({ organization }: { organization?: Organization }): ReactElement {
  const actions = organization && (
    <>
      <Link to={`/promotions?org_id=${organization.id}`} className={buttonClass('secondary')}>
        Promotions ({organization.promotions_count})
      </Link>
      <Link to={`/promotion/new?org_id=${organization.id}`} className={buttonClass('secondary')}>
        New promotion
      </Link>
    </>
  );
  return (
    <Screen
      title={organization?.name ?? 'New organization'}
      back={{ to: '/organizations', label: 'Organizations' }}
      actions={actions}
    >
      <Loaded query={useResellers()} failure="Resellers could not be loaded.">
        {(resellers) => <OrganizationForm organization={organization} resellers={resellers} />}
      </Loaded>
      {organization && <SignOnPanel organizationId={organization.id} />}
    </Screen>
  );
}

function SavedOrganization({ id }: { id: number }): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'organization', id],
    queryFn: async () => (await api('GET /api/organizations/{id}', { params: { id } })).data,
  });
  return (
    <Loaded query={query} failure="Organization could not be found">
      {(organization) => <Editor key={id} organization={organization} />}
    </Loaded>
  );
}

export function OrganizationScreen(): ReactElement {
  const { id } = useParams();
  return (
    <Page width="medium">{id === 'new' ? <Editor /> : <SavedOrganization id={Number(id)} />}</Page>
  );
}
