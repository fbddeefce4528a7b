import type { Friendship } from '@brushwork/contracts/api/friends';
import { errorMessage, Link, useMutation, usePromotion } from '@brushwork/shared/platform';
import { Avatar, Button, buttonClass, Card, EmptyState } from '@brushwork/shared/ui';
import { Send } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { api } from '../api';
import { PersonName } from '../people/person-name';
import { PersonList, Row } from '../people/person-row';
import { refreshPeople } from '../people/use-people-changes';
import { useTimes } from '../people/use-times';
import { WithdrawButton } from './friend-actions';
import styles from './friends.module.css';
import { FriendshipList } from './friendship-list';

const RESENT_MS = 4000;

function SentRow({ request }: { request: Friendship }): ReactElement {
  const { id, friendee, friend_email, updated_at } = request;
  const name = friendee?.profile.full_name ?? friend_email ?? '';
  const times = useTimes();
  const { mutate, reset, isPending, isSuccess, error } = useMutation({
    mutationFn: () => api('PUT /api/friendships/{id}', { params: { id }, body: { status: 'P' } }),
    onSettled: refreshPeople,
  });
  useEffect(() => {
    if (!isSuccess) return;
    const timer = setTimeout(reset, RESENT_MS);
    return () => clearTimeout(timer);
  }, [isSuccess, reset]);

  const detail = (
    <>
      {!isSuccess && `${friendee ? 'Sent' : 'Invited by email'} · ${times.day(updated_at)}`}
      <span role="status" className={styles.standing}>
        {isSuccess && 'Resent'}
      </span>
      {error && (
        <span role="alert" className={styles.failure}>
          Could not resend request. {errorMessage(error, '')}
        </span>
      )}
    </>
  );
  return (
    <Row
      picture={<Avatar name={name} src={friendee?.profile.image?.url} size={44} />}
      name={friendee ? <PersonName userId={friendee.id} name={name} /> : name}
      detail={detail}
    >
      <Button
        variant="secondary"
        aria-label={`Resend request to ${name}`}
        busy={isPending}
        onClick={() => mutate()}
      >
        Resend
      </Button>
      <WithdrawButton id={id} name={name} />
    </Row>
  );
}

export function SentScreen(): ReactElement {
  const { friend_label } = usePromotion();
  const findPeople = (
    <Link to="/profile/friends/all" className={buttonClass('secondary')}>
      Find people
    </Link>
  );
  return (
    <FriendshipList status="sent_requests" name={`Sent ${friend_label} Requests`}>
      {(requests) =>
        requests.length === 0 ? (
          <EmptyState icon={<Send />} title="No sent requests" action={findPeople}>
            Requests and invitations that you send wait here until they are accepted.
          </EmptyState>
        ) : (
          <Card>
            <PersonList label="Sent requests">
              {requests.map((request) => (
                <SentRow key={request.id} request={request} />
              ))}
            </PersonList>
          </Card>
        )
      }
    </FriendshipList>
  );
}
