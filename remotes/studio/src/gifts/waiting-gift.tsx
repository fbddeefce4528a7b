import type { Gift } from '@brushwork/contracts/api/gifts';
import { toast, useMutation, usePromotion, useUser } from '@brushwork/shared/platform';
import { Alert, Button, formatDay, pointsText } from '@brushwork/shared/ui';
import { Gift as GiftIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { saveFailure } from '../works/queries';
import styles from './gifts.module.css';
import { decideBonus, useGifts } from './queries';

/** Asks about the oldest gift that waits for the reader's answer. */
export function WaitingGift(): ReactNode {
  const { id } = useUser();
  const gifts = useGifts();
  const waiting = (gifts.data ?? []).filter(
    (gift) => gift.owned_by_id === id && gift.applied === null && !gift.has_lapsed,
  );
  const oldest = waiting.at(-1);
  if (!gifts.data && gifts.error) return <QueryFallback what="Gifts" queries={[gifts]} />;
  return oldest && <Prompt key={oldest.id} gift={oldest} others={waiting.length - 1} />;
}

function Prompt({ gift, others }: { gift: Gift; others: number }): ReactElement {
  const promotion = usePromotion();
  const points = pointsText(gift.points, promotion, 'bonus');
  const answer = useMutation({
    mutationFn: (accept: boolean) => decideBonus(gift.id, accept),
    onSuccess: (_, accept) =>
      accept ? toast.success(`You gained ${points}.`) : toast.info('Gift declined.'),
  });

  function answerButton(accept: boolean, label: string): ReactElement {
    return (
      <Button
        variant={accept ? 'primary' : 'quiet'}
        busy={answer.isPending && answer.variables === accept}
        disabled={answer.isPending && answer.variables !== accept}
        onClick={() => answer.mutate(accept)}
      >
        {label}
      </Button>
    );
  }

  return (
    <section className={styles.prompt} aria-label="A gift for you">
      <span className={styles.seal}>
        <GiftIcon />
      </span>
      <div>
        <h2>A gift from {gift.earned_by_name ?? 'an anonymous participant'}</h2>
        <p>
          They finished a painting, and offer you its <strong>{points}</strong>.
        </p>
        <small>
          Answer by {formatDay(promotion.logging_ends_on, 'short')}.
          {others > 0 && ` ${others} more ${others === 1 ? 'is' : 'are'} waiting.`}
        </small>
      </div>
      <div className={styles.answers}>
        {answerButton(true, 'Accept the gift')}
        {answerButton(false, 'Decline')}
      </div>
      {answer.error && <Alert kind="error">{saveFailure(answer.error)}</Alert>}
    </section>
  );
}
