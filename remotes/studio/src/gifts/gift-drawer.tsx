import type { Gift } from '@brushwork/contracts/api/gifts';
import { usePromotion, useUser } from '@brushwork/shared/platform';
import { formatDay, pointsText } from '@brushwork/shared/ui';
import { Gift as GiftIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Drawer } from '../drawer/drawer';
import { QueryFallback } from '../loading/query-fallback';
import styles from './gifts.module.css';
import { useGifts } from './queries';

/** Every gift that the reader has given or been offered. */
export function GiftDrawer(): ReactNode {
  const promotion = usePromotion();
  const { id } = useUser();
  const query = useGifts();
  const gifts = query.data ?? [];
  const { is_buddy_feature_displayed, is_teams_enabled } = promotion.flags;
  if (gifts.length === 0 && !is_buddy_feature_displayed && !is_teams_enabled) return null;

  const received = gifts
    .filter((gift) => gift.owned_by_id === id && gift.applied)
    .reduce((sum, gift) => sum + gift.points, 0);
  return (
    <Drawer
      icon={<GiftIcon size={20} />}
      title="Gifts"
      note={query.data && `${pointsText(received, promotion)} received`}
    >
      {!query.data && <QueryFallback what="Gifts" queries={[query]} />}
      {query.data?.length === 0 && (
        <p className={styles.none}>
          None yet. Each painting that you finish earns a bonus, which you can keep or give.
        </p>
      )}
      {gifts.length > 0 && (
        <ul className={styles.rows} aria-label="Gifts">
          {gifts.map((gift) => (
            <GiftRow key={gift.id} gift={gift} isReceived={gift.owned_by_id === id} />
          ))}
        </ul>
      )}
    </Drawer>
  );
}

function statusOf({ applied, has_lapsed }: Gift): string {
  if (applied === null) return has_lapsed ? 'Not answered in time' : 'Waiting';
  return applied ? 'Accepted' : 'Declined';
}

function GiftRow({ gift, isReceived }: { gift: Gift; isReceived: boolean }): ReactElement {
  const who = isReceived
    ? `From ${gift.earned_by_name ?? 'an anonymous participant'}`
    : `To ${gift.owned_by_name}${gift.flags.anonymous ? ', anonymously' : ''}`;
  return (
    <li>
      <span>
        {who}
        <small>
          {formatDay(gift.offered_on, 'short')} · {statusOf(gift)}
        </small>
      </span>
      {isReceived && gift.applied && <strong>+{gift.points}</strong>}
    </li>
  );
}
