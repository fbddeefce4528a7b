import type { Reseller } from '@brushwork/contracts/api/organizations';
import { SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { useParams, useQuery } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { Screen } from '../kit/screen';
import { useReturnTo } from '../kit/use-return';
import { api } from '../organizations/queries';

function Editor({ reseller }: { reseller?: Reseller }): ReactElement {
  const toList = useReturnTo('/resellers');
  return (
    <Screen
      title={reseller?.name ?? 'New reseller'}
      back={{ to: '/resellers', label: 'Resellers' }}
    >
      <RecordForm
        record={{ name: reseller?.name ?? '' }}
        revision={reseller?.revision}
        fields={[
          {
            name: 'name',
            label: 'Name',
            control: text({ maxLength: SETUP_LIMITS.nameLength }),
            required: true,
          },
        ]}
        failure="Could not save Reseller"
        save={(body) =>
          reseller
            ? api('PUT /api/resellers/{id}', { params: { id: reseller.id }, body })
            : api('POST /api/resellers', { body })
        }
        onSaved={toList}
      />
    </Screen>
  );
}

function SavedReseller({ id }: { id: number }): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'reseller', id],
    queryFn: async () => (await api('GET /api/resellers/{id}', { params: { id } })).data,
  });
  return (
    <Loaded query={query} failure="Reseller could not be loaded.">
      {(reseller) => <Editor key={id} reseller={reseller} />}
    </Loaded>
  );
}

export function ResellerScreen(): ReactElement {
  const { id } = useParams();
  return (
    <Page width="narrow">{id === 'new' ? <Editor /> : <SavedReseller id={Number(id)} />}</Page>
  );
}
