import type { AccountRow } from '@brushwork/contracts/api/user-admin';
import { PARTICIPANT_ROLES, type Role, STAFF_ROLES } from '@brushwork/contracts/roles';
import { Link, useUser } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { select } from '../kit/form/fields';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import type { Column } from '../kit/table/table';
import { EraseButton, ImpersonateButton } from './account-actions';
import { AccountTags } from './account-tags';
import { api } from './api';
import { userPath } from './paths';

const NAME: Column<AccountRow> = {
  heading: 'Name',
  cell: ({ profile, email }) => (
    <>
      {profile.full_name}
      <Note>{email}</Note>
    </>
  ),
};
const ROLE: Column<AccountRow> = { heading: 'Role', cell: (row) => <AccountTags account={row} /> };

function worksWith({ role, reseller, super_coordinator_promotions }: AccountRow): string {
  if (role !== 'Super Coordinator') return reseller?.name ?? 'All promotions';
  const [first, ...others] = super_coordinator_promotions;
  if (!first) return 'No promotions yet';
  return others.length > 0 ? `${first.name} and ${others.length} more` : first.name;
}

function useRoleFilter(roles: readonly Role[]): { role: Role | undefined; filter: ReactElement } {
  const [role, setRole] = useState<Role | null>(null);
  const options = [
    { value: null, label: 'All roles' },
    ...roles.map((value) => ({ value, label: value })),
  ];
  return {
    role: role ?? undefined,
    filter: select<Role | null>(options)({
      name: 'role',
      label: 'Role',
      value: role,
      onChange: setRole,
    }),
  };
}

function RowActions({ account }: { account: AccountRow }): ReactElement {
  const about = account.profile.full_name;
  const isOwn = useUser().id === account.id;
  return (
    <>
      <RowLink to={userPath(account)} label="Edit" about={about} />
      {account.promotion_id && <ImpersonateButton account={account} about={about} />}
      {!isOwn && <EraseButton account={account} about={about} />}
    </>
  );
}

export function UsersScreen(): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const { role, filter } = useRoleFilter(PARTICIPANT_ROLES);
  return (
    <Screen
      title="Users"
      lead="Everyone with an account in this promotion. Coordinators are highlighted."
      actions={
        <Link to={`/promotion/${promotion_id}/user`} className={buttonClass()}>
          <Plus size={18} /> Add user
        </Link>
      }
    >
      <DataTable<AccountRow>
        label="Users"
        queryKey={['admin', 'users', promotion_id, role]}
        load={(wanted) =>
          api('GET /api/promotions/{promotion_id}/users', {
            params: { promotion_id },
            query: { ...wanted, role },
          })
        }
        search="Search by name or email"
        filters={filter}
        empty={role ? 'Nobody has that role' : 'Nobody has joined yet'}
        columns={[
          NAME,
          ROLE,
          { heading: 'Location', cell: ({ location }) => location?.name ?? '–' },
        ]}
        isHighlighted={(row) => row.role !== 'User'}
        actions={(row) => <RowActions account={row} />}
      />
    </Screen>
  );
}

export function StaffScreen(): ReactElement {
  const { role, filter } = useRoleFilter(STAFF_ROLES);
  return (
    <Screen
      title="Staff"
      lead="Masters, Resellers, Super Coordinators and Posters, who belong to no promotion."
      actions={
        <Link to="/site/staff/new" className={buttonClass()}>
          <Plus size={18} /> Add staff
        </Link>
      }
    >
      <DataTable<AccountRow>
        label="Staff"
        queryKey={['admin', 'staff', role]}
        load={(wanted) => api('GET /api/staff', { query: { ...wanted, role } })}
        search="Search by name or email"
        filters={filter}
        empty="Nobody has that role"
        columns={[NAME, ROLE, { heading: 'Works with', cell: worksWith }]}
        actions={(row) => <RowActions account={row} />}
      />
    </Screen>
  );
}
