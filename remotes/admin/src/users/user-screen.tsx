import type { Account } from '@brushwork/contracts/api/user-admin';
import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import {
  Link,
  Navigate,
  NavLink,
  Outlet,
  useLocation,
  useParams,
  useQuery,
} from '@brushwork/shared/platform';
import { buttonClass, Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { Screen } from '../kit/screen';
import { ImpersonateButton } from './account-actions';
import { AccountTags } from './account-tags';
import { api } from './api';
import { listPath, userPath } from './paths';
import { ShownAccount } from './shown-account';

function AccountScreen({ account }: { account: Account }): ReactElement {
  const path = userPath(account);
  // A user's id is enough to find them, whichever promotion the address names.
  if (!isUnderPrefix(useLocation().pathname, path)) return <Navigate to={path} replace />;
  return (
    <Screen
      title={account.profile.full_name}
      lead={
        <>
          {account.email} <AccountTags account={account} />
        </>
      }
      back={{ to: listPath(account), label: account.promotion_id ? 'Users' : 'Staff' }}
      actions={
        <>
          <Link to={`/site/audit?user_id=${account.id}`} className={buttonClass('secondary')}>
            Audit log
          </Link>
          {account.promotion_id && <ImpersonateButton account={account} />}
        </>
      }
    >
      <Tabs label="User">
        <NavLink to={path} end className={tabClass}>
          User Settings
        </NavLink>
        <NavLink to={`${path}/account`} className={tabClass}>
          Account & Role
        </NavLink>
        {account.promotion_id && (
          <>
            <NavLink to={`${path}/devices`} className={tabClass}>
              Devices
            </NavLink>
            <NavLink to={`${path}/progress`} className={tabClass}>
              Progress
            </NavLink>
          </>
        )}
      </Tabs>
      <ShownAccount key={account.id} value={account}>
        <Outlet />
      </ShownAccount>
    </Screen>
  );
}

export function UserScreen(): ReactElement {
  const id = Number(useParams().userId);
  const query = useQuery({
    queryKey: ['admin', 'user', id],
    queryFn: async () => (await api('GET /api/users/{id}/account', { params: { id } })).data,
    staleTime: 0,
  });
  return (
    <Loaded query={query} failure="Could not get user.">
      {(account) => <AccountScreen account={account} />}
    </Loaded>
  );
}
