import type { FoundPerson, Friendship } from '@brushwork/contracts/api/friends';
import type { Person } from '@brushwork/contracts/api/users';
import { FRIEND_STATUS } from '@brushwork/contracts/friends';
import { ApiError, usePromotion } from '@brushwork/shared/platform';
import { Button, ConfirmDialog } from '@brushwork/shared/ui';
import { Check, UserPlus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { api } from '../api';
import { usePeopleAction } from '../people/use-people-changes';
import styles from './friends.module.css';
import { RequestDialog } from './request-dialog';

type Identified = Pick<Friendship, 'id'>;

/** One that has gone already counts as deleted. */
async function deleteFriendship(id: number): Promise<void> {
  try {
    await api('DELETE /api/friendships/{id}', { params: { id } });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
}

export function AnswerButtons({ id, person }: Identified & { person: Person }): ReactElement {
  const { friend_label } = usePromotion();
  const { full_name } = person.profile;
  const answer = (status: 'A' | 'D') => (): Promise<unknown> =>
    api('PUT /api/friendships/{id}', { params: { id }, body: { status } });
  const accept = usePeopleAction(
    answer('A'),
    `${full_name} is now your ${friend_label.toLowerCase()}.`,
  );
  const decline = usePeopleAction(answer('D'));
  return (
    <>
      <Button aria-label={`Accept ${full_name}`} busy={accept.isBusy} onClick={accept.run}>
        Accept
      </Button>
      <Button
        variant="secondary"
        aria-label={`Decline ${full_name}`}
        busy={decline.isBusy}
        onClick={decline.run}
      >
        Decline
      </Button>
    </>
  );
}

export function WithdrawButton({ id, name }: Identified & { name: string }): ReactElement {
  const withdraw = usePeopleAction(() => deleteFriendship(id), 'Request withdrawn.');
  return (
    <Button
      variant="secondary"
      aria-label={`Withdraw request to ${name}`}
      busy={withdraw.isBusy}
      onClick={withdraw.run}
    >
      Withdraw
    </Button>
  );
}

function RemoveDialog({
  id,
  person,
  onClose,
}: Identified & { person: Person; onClose: () => void }): ReactElement {
  const { friend_label_plural } = usePromotion();
  const remove = usePeopleAction(() => deleteFriendship(id).then(onClose));
  return (
    <ConfirmDialog
      open
      danger
      title={`Remove ${person.profile.full_name}?`}
      confirmLabel="Remove"
      busy={remove.isBusy}
      onConfirm={remove.run}
      onClose={onClose}
    >
      <p>You will no longer be {friend_label_plural.toLowerCase()}. Your messages stay.</p>
    </ConfirmDialog>
  );
}

/** Where the user stands with someone, in a few words. Nothing, for a stranger. */
export function FriendStanding({ person }: { person: FoundPerson }): ReactNode {
  const { friend_label } = usePromotion();
  const words: Partial<Record<number, string>> = {
    [FRIEND_STATUS.friend]: `Your ${friend_label.toLowerCase()}`,
    [FRIEND_STATUS.outgoing]: 'Request sent',
    [FRIEND_STATUS.incoming]: 'Sent you a request',
  };
  const text = words[person.friend_status];
  return (
    text && (
      <span className={styles.standing}>
        {person.friend_status === FRIEND_STATUS.friend && <Check size={16} />}
        {text}
      </span>
    )
  );
}

/** The buttons that fit a friend, a request either way, or a stranger. */
export function FriendActions({
  person,
  isOnCard,
}: {
  person: FoundPerson;
  /** A person's card has more room than a row, and also offers to end a friendship. */
  isOnCard?: boolean;
}): ReactNode {
  const [dialog, setDialog] = useState<'request' | 'remove'>();
  const label = usePromotion().friend_label.toLowerCase();
  const { friend_status, friendship_id: id, profile } = person;
  const close = (): void => setDialog(undefined);

  function buttons(): ReactNode {
    if (id === null) {
      return (
        <Button
          variant={isOnCard ? 'primary' : 'secondary'}
          icon={<UserPlus />}
          className={isOnCard ? undefined : styles.compact}
          aria-label={`Add ${label} ${profile.full_name}`}
          onClick={() => setDialog('request')}
        >
          <span>Add {label}</span>
        </Button>
      );
    }
    if (friend_status === FRIEND_STATUS.incoming) return <AnswerButtons id={id} person={person} />;
    if (friend_status === FRIEND_STATUS.outgoing)
      return <WithdrawButton id={id} name={profile.full_name} />;
    return (
      isOnCard && (
        <Button variant="secondary" onClick={() => setDialog('remove')}>
          Remove {label}
        </Button>
      )
    );
  }

  return (
    <>
      {buttons()}
      {dialog === 'request' && <RequestDialog to={person} onClose={close} />}
      {dialog === 'remove' && id !== null && (
        <RemoveDialog id={id} person={person} onClose={close} />
      )}
    </>
  );
}
