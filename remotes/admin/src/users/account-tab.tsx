import type { Account } from '@brushwork/contracts/api/user-admin';
import { PARTICIPANT_ROLES, type Role, STAFF_ROLES } from '@brushwork/contracts/roles';
import { useNavigate, useUser } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { checkbox } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { Facts, Panel, Row } from '../kit/screen';
import { instantText } from '../kit/when';
import { AccountSecurityPanel } from '../sign-on/account-security-panel';
import { EraseButton } from './account-actions';
import { type Placement, placementFields } from './account-fields';
import { api } from './api';
import { useChoices } from './choices';
import { listPath } from './paths';
import { useShownAccount } from './shown-account';

function RoleForm({ account }: { account: Account }): ReactElement {
  const { id, promotion_id, role, is_wall_expert } = account;
  const roles: readonly Role[] = promotion_id ? PARTICIPANT_ROLES : STAFF_ROLES;
  return (
    <Loaded query={useChoices(promotion_id)} failure="Could not get user.">
      {(choices) => (
        <RecordForm<Placement & { is_wall_expert: boolean }, Account>
          record={{
            role,
            is_wall_expert,
            location_id: account.location?.id ?? null,
            reseller_id: account.reseller?.id ?? null,
            super_coordinator_promotions: account.super_coordinator_promotions.map(
              (each) => each.id,
            ),
          }}
          revision={account.revision}
          fields={(values) => [
            ...placementFields(roles, values.role, choices),
            promotion_id !== null && {
              name: 'is_wall_expert',
              label: 'Wall expert',
              control: checkbox,
              hint: "Their posts are marked as an expert's, and can't be reported.",
            },
          ]}
          save={(body) => api('PUT /api/users/{id}/account', { params: { id }, body })}
        />
      )}
    </Loaded>
  );
}

function AccessPanel({ account }: { account: Account }): ReactElement {
  const { id, email, is_locked, last_login_at } = account;
  return (
    <Panel title="Access">
      {is_locked && (
        <Alert kind="warning">This account is locked after too many failed logins.</Alert>
      )}
      <Facts
        facts={{
          Registered: instantText(account.created_at),
          'Last login': last_login_at ? instantText(last_login_at) : 'Never',
          Email: account.is_email_verified ? 'Confirmed' : 'Not confirmed',
        }}
      />
      <Row>
        {is_locked && (
          <ActionButton
            label="Unlock"
            variant="primary"
            write={() => api('POST /api/users/{id}/unlock', { params: { id } })}
            success="The account is unlocked."
          />
        )}
        {!account.signs_on && (
          <ActionButton
            label="Send a password reset"
            write={() => api('POST /api/users/{id}/send_reset', { params: { id } })}
            success={`A link is on its way to ${email}.`}
          />
        )}
      </Row>
    </Panel>
  );
}

export function AccountTab(): ReactElement {
  const account = useShownAccount();
  const navigate = useNavigate();
  const isOwn = useUser().id === account.id;
  return (
    <>
      <RoleForm account={account} />
      <AccessPanel account={account} />
      <AccountSecurityPanel userId={account.id} />
      {!isOwn && (
        <Panel
          title="Erase this user"
          lead="Removes their account, data and files for good."
          actions={<EraseButton account={account} onErased={() => navigate(listPath(account))} />}
        />
      )}
    </>
  );
}
