import type { SsoExtra, SsoExtraFields } from '@brushwork/contracts/api/sso-extras';
import { EXTRA_PATHS, EXTRA_TYPES, NEW_EXTRA, SIGN_ON_LIMITS } from '@brushwork/contracts/sign-on';
import { useQuery, useSearchParams } from '@brushwork/shared/platform';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import type { FormItem } from '../kit/form/field-list';
import { select, text } from '../kit/form/fields';
import { FormButton, FormDialog } from '../kit/form/form-dialog';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { api } from './api';

const SAVE_FAILURE = 'Could not save SSO Extra.';

const FIELDS: FormItem<SsoExtraFields>[] = [
  {
    name: 'name',
    label: 'Claim',
    hint: "As the provider names it. The organization's sign-on test lists them.",
    required: true,
    control: text({ maxLength: SIGN_ON_LIMITS.nameLength }),
  },
  {
    name: 'path',
    label: 'Path',
    hint: "Where it goes. User:udfs keeps it as a field of its own, under the claim's name.",
    control: select(EXTRA_PATHS.map((value) => ({ value, label: value }))),
  },
  {
    name: 'data_type',
    label: 'Type',
    hint: 'A value of another type is left out.',
    control: select(EXTRA_TYPES.map((value) => ({ value, label: value }))),
  },
];

function EditExtra({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id };
  const query = useQuery({
    queryKey: ['admin', 'sso-extra', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/sso_extras/{id}', { params })).data,
  });
  return (
    <Loaded query={query} failure="SSO Extra could not be loaded.">
      {({ name, data_type, path, revision }) => (
        <FormDialog
          title="Edit SSO extra"
          record={{ name, data_type, path }}
          revision={revision}
          fields={FIELDS}
          save={(body) =>
            api('PUT /api/promotions/{promotion_id}/sso_extras/{id}', { params, body })
          }
          failure={SAVE_FAILURE}
          onClose={onClose}
        />
      )}
    </Loaded>
  );
}

function RowActions({ extra: { id, promotion_id, name } }: { extra: SsoExtra }): ReactElement {
  const params = { promotion_id, id };
  return (
    <>
      <RowLink to={`?extraId=${id}`} label="Edit" about={name} />
      <ActionButton
        label="Delete"
        about={name}
        write={() => api('DELETE /api/promotions/{promotion_id}/sso_extras/{id}', { params })}
        failure="Could not delete SSO Extra."
        confirm={{
          title: 'Delete this SSO extra?',
          text: `${name} will no longer be read at sign-on.`,
          danger: true,
        }}
      />
    </>
  );
}

export function ExtrasScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const [search, setSearch] = useSearchParams();
  const openId = Number(search.get('extraId'));

  return (
    <Screen
      title="SSO extras"
      lead="Names and email addresses come from the provider by themselves. An extra keeps one more of its claims, and brings it up to date at each sign-on."
      actions={
        <FormButton<SsoExtraFields, SsoExtra>
          label="Add SSO extra"
          icon={<Plus size={18} />}
          title="Add SSO extra"
          record={{ name: '', ...NEW_EXTRA }}
          fields={FIELDS}
          save={(body) => api('POST /api/promotions/{promotion_id}/sso_extras', { params, body })}
          failure={SAVE_FAILURE}
        />
      }
    >
      <DataTable<SsoExtra>
        label="SSO extras"
        queryKey={['admin', 'sso-extras', params]}
        load={(query) => api('GET /api/promotions/{promotion_id}/sso_extras', { params, query })}
        columns={[
          { heading: 'Claim', cell: ({ name }) => name },
          { heading: 'Path', cell: ({ path }) => path },
          { heading: 'Type', cell: ({ data_type }) => data_type },
        ]}
        actions={(extra) => <RowActions extra={extra} />}
        empty="No SSO extras yet"
        failure="Could not load SSO Extra"
      />
      {openId > 0 && (
        <EditExtra key={openId} id={openId} onClose={() => setSearch({}, { replace: true })} />
      )}
    </Screen>
  );
}
