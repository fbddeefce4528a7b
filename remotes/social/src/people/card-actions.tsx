import type { PersonCard } from '@brushwork/contracts/api/friends';
import { Link, useTags } from '@brushwork/shared/platform';
import { Button, buttonClass } from '@brushwork/shared/ui';
import { Ban, MessageCircle } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FriendActions, FriendStanding } from '../friends/friend-actions';
import { BlockDialog, UnblockButton } from './blocking';
import styles from './people.module.css';

export function CardActions({
  card,
  onLeave,
}: {
  card: PersonCard;
  onLeave: () => void;
}): ReactElement {
  const [isBlocking, setIsBlocking] = useState(false);
  const hasFriends = useTags().includes('Buddies');

  if (card.is_blocked) {
    return (
      <>
        <p className={styles.note}>You have blocked {card.profile.first_name}.</p>
        <UnblockButton person={card} />
      </>
    );
  }
  return (
    <>
      {hasFriends && <FriendStanding person={card} />}
      {card.can_contact && (
        <div className={styles.cardActions}>
          {hasFriends && <FriendActions person={card} isOnCard />}
          <Link
            to={`/messages?recipient=${card.id}`}
            className={buttonClass('secondary')}
            onClick={onLeave}
          >
            <MessageCircle />
            Message
          </Link>
        </div>
      )}
      <Button variant="quiet" icon={<Ban />} onClick={() => setIsBlocking(true)}>
        Block
      </Button>
      {isBlocking && <BlockDialog person={card} onClose={() => setIsBlocking(false)} />}
    </>
  );
}
