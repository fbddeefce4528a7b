import type { AccountRow } from '@brushwork/contracts/api/user-admin';
import type { ReactElement } from 'react';
import { Tag } from '../kit/screen';

/** A role, and whatever keeps its holder out. */
export function AccountTags({ account }: { account: AccountRow }): ReactElement {
  const { role, is_locked, awaits_verification } = account;
  return (
    <span>
      <Tag tone={role === 'User' ? 'plain' : 'accent'}>{role}</Tag>{' '}
      {is_locked && <Tag tone="bad">Locked</Tag>}{' '}
      {awaits_verification && <Tag tone="warning">Unconfirmed</Tag>}
    </span>
  );
}
