import type { AccountRow } from '@brushwork/contracts/api/user-admin';
import { queryClient } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { openInNewTab } from '../kit/new-tab';
import { api } from './api';

interface AccountActionProps {
  account: AccountRow;
  /** Set in a list, where the button's name must say whom it is about. */
  about?: string;
}

function impersonate(id: number): Promise<void> {
  return openInNewTab(() => api('POST /api/users/{id}/impersonate', { params: { id } }));
}

export function ImpersonateButton({ account, about }: AccountActionProps): ReactElement {
  return <ActionButton label="Impersonate" about={about} write={() => impersonate(account.id)} />;
}

export function EraseButton(
  props: AccountActionProps & { onErased?: () => unknown },
): ReactElement {
  const { id, profile, promotion_id } = props.account;
  const lost = promotion_id
    ? 'account, logs, points, answers, paintings, photos and posts'
    : 'account, photos and posts';
  return (
    <ActionButton
      label="Erase"
      about={props.about}
      variant={props.about ? 'quiet' : 'danger'}
      confirm={{
        title: `Erase ${profile.full_name}?`,
        text: `Their ${lost} will be deleted. This can't be undone.`,
        danger: true,
      }}
      write={async () => {
        await api('DELETE /api/users/{id}', { params: { id } });
        await props.onErased?.();
        queryClient.removeQueries({ queryKey: ['admin', 'user', id] });
      }}
      success={`${profile.full_name} has been erased.`}
    />
  );
}
