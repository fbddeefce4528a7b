import { Link, usePromotion, useTags } from '@brushwork/shared/platform';
import { buttonClass, EmptyState } from '@brushwork/shared/ui';
import { UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';

/** For a friends-only wall. */
export function NoFriends(): ReactElement {
  const promotion = usePromotion();
  const friends = promotion.friend_label_plural.toLowerCase();
  const findThem = useTags().includes('is_buddy_feature_displayed') && (
    <Link className={buttonClass('primary')} to="/profile/friends/all">
      Find {friends}
    </Link>
  );
  return (
    <EmptyState icon={<UsersRound />} title={`You have no ${friends} yet`} action={findThem}>
      The {promotion.wall_label} shows posts from you, your {friends} and your program's experts.
    </EmptyState>
  );
}
