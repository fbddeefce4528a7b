import type { Account } from '@brushwork/contracts/api/user-admin';
import { PARTICIPANT_ROLES, type Role, STAFF_ROLES } from '@brushwork/contracts/roles';
import { toast, useNavigate } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { type Identity, identityFields, type Placement, placementFields } from './account-fields';
import { api } from './api';
import { useChoices } from './choices';
import { userPath } from './paths';

interface NewAccountProps<Held extends Role> {
  promotionId: number | null;
  roles: readonly [Held, ...Held[]];
  save: (values: Identity & Placement<Held>) => Promise<{ data: Account }>;
}

const BLANK = { first_name: '', last_name: '', email: '', location_id: null, reseller_id: null };

function NewAccountForm<Held extends Role>(props: NewAccountProps<Held>): ReactElement {
  const { promotionId, roles, save } = props;
  const navigate = useNavigate();
  return (
    <Loaded query={useChoices(promotionId)} failure="Could not create user!">
      {(choices) => (
        <RecordForm<Identity & Placement<Held>, Account>
          record={{ ...BLANK, role: roles[0], super_coordinator_promotions: [] }}
          fields={({ role }) => [
            ...identityFields('They get an invitation here, and choose their own password.'),
            ...placementFields(roles, role, choices),
          ]}
          save={save}
          saveLabel="Add and invite"
          failure="Could not create user!"
          onSaved={(account) => {
            toast.success(`An invitation is on its way to ${account.email}.`);
            void navigate(userPath(account));
          }}
        />
      )}
    </Loaded>
  );
}

export function NewUserScreen(): ReactElement {
  const promotion_id = useManagedPromotion().id;
  return (
    <Screen title="Add user" back={{ to: `/promotion/${promotion_id}/users`, label: 'Users' }}>
      <NewAccountForm
        promotionId={promotion_id}
        roles={PARTICIPANT_ROLES}
        save={(body) =>
          api('POST /api/promotions/{promotion_id}/users', { params: { promotion_id }, body })
        }
      />
    </Screen>
  );
}

export function NewStaffScreen(): ReactElement {
  return (
    <Screen title="Add staff" back={{ to: '/site/staff', label: 'Staff' }}>
      <NewAccountForm
        promotionId={null}
        roles={STAFF_ROLES}
        save={(body) => api('POST /api/staff', { body })}
      />
    </Screen>
  );
}
