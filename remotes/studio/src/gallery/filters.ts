import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { User } from '@brushwork/contracts/api/users';
import type { WorkRoutes } from '@brushwork/contracts/api/works';
import type { QueryOf } from '@brushwork/contracts/route';

export interface GalleryFilter {
  /** The last part of its address. */
  key: string;
  label: string;
  query: Partial<QueryOf<WorkRoutes['GET /api/works']>>;
  empty: { title: string; text: string };
}

const ALWAYS: readonly GalleryFilter[] = [
  {
    key: 'all',
    label: 'All Art',
    query: { get_promotion_gallery: true },
    empty: {
      title: 'The walls are still bare',
      text: 'Paintings hang here as people finish and post them. Yours could be the first.',
    },
  },
  {
    key: 'my',
    label: 'My Art',
    query: { completed: true },
    empty: {
      title: 'No finished paintings yet',
      text: 'Every painting that you finish is kept here, posted or private.',
    },
  },
];

const TEAM: GalleryFilter = {
  key: 'team',
  label: 'Team',
  query: { get_promotion_gallery: true, team: true },
  empty: {
    title: 'Nothing from your team yet',
    text: 'Paintings by you and your teammates hang here once they are posted.',
  },
};

export function galleryFilters(
  promotion: Promotion,
  user: User,
  tags: readonly string[],
): GalleryFilter[] {
  const { flags, location_labels, friend_label_plural } = promotion;
  const [label = 'Location'] = location_labels;
  const nearby: GalleryFilter = {
    key: 'location',
    label,
    query: { get_promotion_gallery: true, my_location: true },
    empty: {
      title: `Nothing from your ${label.toLowerCase()} yet`,
      text: 'Paintings by the colleagues nearest to you hang here once they are posted.',
    },
  };
  const friends: GalleryFilter = {
    key: 'friends',
    label: friend_label_plural,
    query: { get_promotion_gallery: true, friends: true },
    empty: {
      title: `Nothing from your ${friend_label_plural.toLowerCase()} yet`,
      text: 'Their paintings hang here once they are posted.',
    },
  };
  return [
    ...ALWAYS,
    ...(flags.is_location_displayed && user.location_id !== null ? [nearby] : []),
    ...(user.team_id !== null ? [TEAM] : []),
    ...(tags.includes('HasFriends') ? [friends] : []),
  ];
}
