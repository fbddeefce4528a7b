import type { Eligibility } from '@brushwork/contracts/api/eligibilities';
import { ROSTER_LIMITS } from '@brushwork/contracts/eligibility';
import { PROFILE_LIMITS } from '@brushwork/contracts/profile';
import { useParams, useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { optionalText, select, text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useArea } from '../kit/locations';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { useReturnTo } from '../kit/use-return';
import { locationOptions } from '../locations/options';
import { useRosterPaths } from './paths';
import { api, useIdentifierLabel } from './queries';

type Values = Pick<
  Eligibility,
  'identifier' | 'first_name' | 'last_name' | 'email' | 'location_id'
>;

const BLANK: Values = {
  identifier: '',
  first_name: '',
  last_name: '',
  email: null,
  location_id: null,
};
const name = {
  control: text({ maxLength: PROFILE_LIMITS.nameLength, autoComplete: 'off' }),
  half: true,
};

function PersonForm({ record }: { record?: Eligibility }): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const label = useIdentifierLabel();
  const places = locationOptions(useArea(promotion_id).roots);
  return (
    <RecordForm<Values, Eligibility>
      record={record ?? BLANK}
      revision={record?.revision}
      fields={[
        {
          name: 'identifier',
          label,
          required: true,
          hint: 'Leading zeros count. Capitals and small letters are the same.',
          control: text({ maxLength: ROSTER_LIMITS.identifierLength, autoComplete: 'off' }),
        },
        { ...name, name: 'first_name', label: 'First name' },
        { ...name, name: 'last_name', label: 'Last name' },
        {
          name: 'email',
          label: 'Email',
          half: true,
          control: optionalText({ type: 'email', autoComplete: 'off' }),
        },
        places.length > 0 && {
          name: 'location_id',
          label: 'Location',
          half: true,
          control: select<number | null>([{ value: null, label: 'None' }, ...places]),
        },
      ]}
      save={(body) =>
        record
          ? api('PUT /api/promotions/{promotion_id}/eligibilities/{id}', {
              params: { promotion_id, id: record.id },
              body,
            })
          : api('POST /api/promotions/{promotion_id}/eligibilities', {
              params: { promotion_id },
              body,
            })
      }
      onSaved={useReturnTo(useRosterPaths().records)}
      failure="Could not save Eligibility"
    />
  );
}

export function NewRecordScreen(): ReactElement {
  return (
    <Screen title="Add a person" back={{ to: useRosterPaths().records, label: 'Eligibility' }}>
      <PersonForm />
    </Screen>
  );
}

export function EditRecordScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: Number(useParams().eligId) };
  const query = useQuery({
    queryKey: ['admin', 'roster', params.promotion_id, 'record', params.id],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/eligibilities/{id}', { params })).data,
    gcTime: 0,
  });
  const account = query.data?.registered_as;
  return (
    <Screen
      title="Edit a person"
      lead={
        account &&
        `${account} has registered with this record. Changes here leave their account as it is.`
      }
      back={{ to: useRosterPaths().records, label: 'Eligibility' }}
    >
      <Loaded query={query} failure="Eligibility could not be loaded.">
        {(record) => <PersonForm key={record.id} record={record} />}
      </Loaded>
    </Screen>
  );
}
