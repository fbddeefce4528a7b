import type { RemoteDeclaration } from '@brushwork/contracts/remote';
import { EXPERT_PATH } from '@brushwork/contracts/wall';

const colleagues = { all: ['PromotionHost', 'Participant'] };
const wallReaders = { all: [...colleagues.all, 'is_wall_enabled'] };
const experts = { all: ['WallExpert'] };
const posters = { all: ['Poster'] };

const WALL_ICON =
  'M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM7 7h4v4H7zM14.5 7.5H17M14.5 11H17M7 16h10';

export default {
  name: 'social',
  routes: [
    { prefix: '/wall', module: './src/wall/routes.tsx', allow: wallReaders },
    { prefix: EXPERT_PATH, module: './src/expert/routes.tsx', allow: experts },
    { prefix: '/wall_expert', module: './src/expert/routes.tsx', allow: experts },
    { prefix: '/profile/friends', module: './src/friends/routes.tsx', allow: { all: ['Buddies'] } },
    { prefix: '/settings/blocked', module: './src/people/blocked-routes.tsx', allow: colleagues },
    { prefix: '/messages', module: './src/messages/routes.tsx', allow: colleagues },
  ],
  landings: [{ path: `${EXPERT_PATH}/posts`, when: posters, priority: 20 }],
  menu: [
    {
      label: '{wall_label}',
      path: '/wall',
      place: 'main',
      order: 35,
      when: { ...wallReaders, none: ['Tutorial'] },
      icon: WALL_ICON,
    },
    {
      label: 'My Posts',
      path: `${EXPERT_PATH}/posts`,
      place: 'main',
      order: 35,
      when: posters,
      icon: 'M4 20l1-4.5L16.5 4a2.1 2.1 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5',
    },
    {
      label: 'Promotion Walls',
      path: `${EXPERT_PATH}/walls`,
      place: 'main',
      order: 36,
      when: posters,
      icon: WALL_ICON,
    },
    {
      label: 'Galleries',
      path: `${EXPERT_PATH}/galleries`,
      place: 'main',
      order: 37,
      when: posters,
      icon: 'M3 8h18v13H3zM7 8l5-5 5 5M6.5 17.5l3.5-4.5 3 3 2-2 2.5 3.5',
    },
    {
      label: 'Expert Wall',
      path: EXPERT_PATH,
      place: 'more',
      order: 70,
      when: { ...experts, none: ['Poster', 'Tutorial'] },
      icon: WALL_ICON,
    },
    {
      label: 'Messages',
      path: '/messages',
      place: 'more',
      order: 16,
      when: { ...colleagues, none: ['Tutorial'] },
      icon: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z',
      counter: 'messages',
      shortcut: true,
    },
    {
      label: '{friend_label_plural}',
      path: '/profile/friends',
      place: 'more',
      order: 17,
      when: { all: ['Buddies'], none: ['Tutorial'] },
      icon: 'M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M2.5 20a6.5 5.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 15a5.5 5.5 0 0 1 3.5 5',
      counter: 'friend_requests',
    },
    {
      label: 'Blocked',
      path: '/settings/blocked',
      place: 'settings',
      order: 90,
      when: { ...colleagues, none: ['Buddies', 'Tutorial'] },
    },
  ],
  slots: {
    comments: './src/comments/comments-panel.tsx',
    share: './src/sharing/share-to-wall.tsx',
    'user.card': './src/people/person-name.tsx',
  },
} satisfies RemoteDeclaration;
