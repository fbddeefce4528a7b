import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { WallFilter } from '@brushwork/contracts/wall';
import type { EmptyWords } from './feed';

export interface WallView {
  filter: WallFilter;
  label: string;
  path: string;
  empty: EmptyWords;
}

export const FOLLOWING_PATH = '/wall/filter/following';

export const NO_POSTS = {
  title: 'No posts yet',
  text: 'Say hello, or tell everyone how today went.',
};

/** The tabs of a promotion's wall. */
export function viewsOf(promotion: Promotion, tags: readonly string[]): WallView[] {
  const friends = promotion.friend_label_plural;
  const place = promotion.location_labels[0] ?? 'Location';
  const hasFriends = tags.includes('is_buddy_feature_displayed');
  const view = (filter: WallFilter, label: string, text: string): WallView => ({
    filter,
    label,
    path: filter === 'following' ? FOLLOWING_PATH : `/wall/filter/view/${filter}`,
    empty: { title: 'Nothing here yet', text },
  });

  const views: (WallView | false)[] = [
    { filter: 'all', label: 'All Posts', path: '/wall/all', empty: NO_POSTS },
    view('my', 'My Posts', 'What you write under All Posts is gathered here.'),
    hasFriends && view('tagged', 'Tagged', 'Posts that you are tagged in show here.'),
    hasFriends && view('friends', friends, `Posts by your ${friends.toLowerCase()} show here.`),
    tags.includes('is_location_displayed') &&
      view('location', `My ${place}`, `Posts from your ${place.toLowerCase()} show here.`),
    view('following', 'Following', 'Posts by the people you follow show here.'),
  ];
  return views.flatMap((offered) => offered || []);
}
