import type { Person } from '@brushwork/contracts/api/users';
import { Button, ConfirmDialog } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { api } from '../api';
import { usePeopleAction } from './use-people-changes';

export function BlockDialog({
  person,
  onClose,
}: {
  person: Person;
  onClose: () => void;
}): ReactElement {
  const { full_name, first_name } = person.profile;
  const block = usePeopleAction(
    () => api('POST /api/blocks', { body: { user_id: person.id } }).then(onClose),
    `${full_name} is blocked.`,
  );
  return (
    <ConfirmDialog
      open
      danger
      title={`Block ${full_name}?`}
      confirmLabel="Block"
      busy={block.isBusy}
      onConfirm={block.run}
      onClose={onClose}
    >
      <p>
        No messages, requests or tags will pass between you, and you will not see each other's posts
        or comments. Any friendship ends. {first_name} is not told.
      </p>
    </ConfirmDialog>
  );
}

export function UnblockButton({ person }: { person: Person }): ReactElement {
  const { full_name } = person.profile;
  const unblock = usePeopleAction(
    () => api('DELETE /api/blocks/{id}', { params: { id: person.id } }),
    `${full_name} is no longer blocked.`,
  );
  return (
    <Button
      variant="secondary"
      aria-label={`Unblock ${full_name}`}
      busy={unblock.isBusy}
      onClick={unblock.run}
    >
      Unblock
    </Button>
  );
}
