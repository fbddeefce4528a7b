import type { RemoteDeclaration } from '@brushwork/contracts/remote';
import type { TagRule } from '@brushwork/contracts/tags';

const participants = { all: ['Participant', 'PromotionHost'] };
const newcomers = { all: [...participants.all, 'Tutorial'] };
const onboarded = { ...participants, none: ['Tutorial'] };
const ranked = { ...onboarded, all: [...participants.all, 'Leaderboard'] };
const withTag = (tag: string): TagRule => ({ all: [...participants.all, tag] });

const leaderboardEntry = {
  path: '/leaderboard',
  place: 'main',
  order: 40,
  icon: 'M9 21V9h6v12M3 21v-8h6M15 16h6v5M2 21h20M12 3v3M10.5 4.5h3',
} as const;

export default {
  name: 'studio',
  hosts: ['promotion'],
  offline: true,
  routes: [
    {
      prefix: '/home',
      module: './src/home/routes.ts',
      allow: participants,
      data: ['GET /api/studio'],
      preload: [
        { call: 'GET /api/studio', field: 'data.works.0.outline.url', as: 'image' },
        { call: 'GET /api/studio', field: 'data.works.0.frame_image.url', as: 'image' },
        { call: 'GET /api/studio', field: 'data.works.0.segments_url', as: 'fetch' },
        { call: 'GET /api/studio', field: 'data.works.0.final_image.url', as: 'image' },
      ],
    },
    { prefix: '/activities', module: './src/logging/routes.ts', allow: participants },
    {
      prefix: '/prestart',
      module: './src/onboarding/routes.ts',
      allow: newcomers,
      data: ['GET /api/onboarding'],
    },
    {
      prefix: '/emotional_fitness_survey',
      module: './src/questionnaires/survey-routes.tsx',
      allow: participants,
    },
    {
      prefix: '/usereval',
      module: './src/questionnaires/evaluation-routes.tsx',
      allow: participants,
    },
    { prefix: '/how-it-works', module: './src/how-it-works/routes.tsx', allow: participants },
    { prefix: '/activity-prestart', module: './src/how-it-works/routes.tsx', allow: participants },
    { prefix: '/points', module: './src/points/routes.tsx', allow: participants },
    {
      prefix: '/art-gallery',
      module: './src/gallery/routes.ts',
      allow: participants,
      otherwise: '/wallexpert/wallexpert/galleries',
    },
    { prefix: '/profile/badges', module: './src/badges/routes.ts', allow: participants },
    {
      prefix: '/leaderboard',
      module: './src/leaderboards/routes.ts',
      allow: withTag('Leaderboard'),
    },
    {
      prefix: '/results',
      module: './src/results/my-results-routes.ts',
      allow: withTag('stats_available'),
    },
    { prefix: '/stats', module: './src/results/my-stats-routes.ts', allow: participants },
    { prefix: '/eop', module: './src/results/finale-routes.ts', allow: withTag('PromotionEnded') },
    {
      prefix: '/feedback',
      module: './src/feedback/routes.ts',
      allow: withTag('is_feedback_enabled'),
    },
    {
      prefix: '/settings/goal',
      module: './src/goal/routes.ts',
      allow: withTag('is_goal_page_enabled'),
      otherwise: '/settings',
    },
    {
      prefix: '/settings/devices',
      module: './src/devices/routes.ts',
      allow: withTag('is_devices_enabled'),
      otherwise: '/settings',
    },
  ],
  slots: { 'registration.assessment': './src/questionnaires/assessment-slot.tsx' },
  gates: [
    {
      when: newcomers,
      path: '/prestart',
      except: [
        '/settings',
        '/library',
        '/recipes',
        '/recipe',
        '/tips',
        '/tip',
        '/results',
        '/stats',
        '/support',
        '/legal',
        '/opt_in_participation',
        '/logout',
      ],
    },
  ],
  landings: [{ path: '/home', when: participants, priority: 10 }],
  menu: [
    {
      label: 'Getting Started',
      path: '/prestart',
      place: 'main',
      order: 5,
      when: newcomers,
      icon: 'M6 21V4M6 5h12l-3 4 3 4H6',
    },
    {
      label: 'My {point_label_plural}',
      path: '/points',
      place: 'more',
      order: 35,
      when: onboarded,
      icon: 'M5 20v-6M12 20V4M19 20V10',
    },
    {
      label: 'How It Works',
      path: '/how-it-works',
      place: 'more',
      order: 80,
      when: onboarded,
      icon: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8v.01',
    },
    {
      label: 'Studio',
      path: '/home',
      place: 'main',
      order: 10,
      when: onboarded,
      icon: 'M5 5h14v11H5zM12 2v3M3 16h18M8.5 16 7 22M15.5 16l1.5 6M8 13l2.5-3 2 2 1.5-1.5 2 2.5',
    },
    {
      label: 'Logging',
      path: '/activities',
      place: 'main',
      order: 20,
      when: onboarded,
      icon: 'M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 3v4M16 3v4M8.5 14l2.5 2.5 4.5-5',
    },
    {
      label: 'Art Gallery',
      path: '/art-gallery',
      place: 'main',
      order: 30,
      when: onboarded,
      icon: 'M3 8h18v13H3zM7 8l5-5 5 5M6.5 17.5l3.5-4.5 3 3 2-2 2.5 3.5',
    },
    {
      ...leaderboardEntry,
      label: 'Leaderboard',
      when: { ...ranked, none: ['Tutorial', 'SeveralLeaderboards'] },
    },
    {
      ...leaderboardEntry,
      label: 'Leaderboards',
      when: { ...ranked, any: ['SeveralLeaderboards'] },
    },
    {
      label: 'Badges',
      path: '/profile/badges',
      place: 'more',
      order: 40,
      when: onboarded,
      icon: 'M12 3a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM8.5 14 7 21l5-2.5 5 2.5-1.5-7',
    },
    {
      label: 'My Results',
      path: '/results',
      place: 'more',
      order: 41,
      when: withTag('stats_available'),
      icon: 'M4 4v16h16M8 15l4-5 3 3 5-6',
    },
    {
      label: 'My Stats',
      path: '/stats',
      place: 'more',
      order: 42,
      when: onboarded,
      icon: 'M3 12h4l3-7 4 14 3-7h4',
    },
    {
      label: 'End of Program',
      path: '/eop',
      place: 'more',
      order: 43,
      when: { ...onboarded, ...withTag('PromotionEnded') },
      icon: 'M3 5h18v14H3zM7 9.5h10M7 14h4M16 13a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
    },
    {
      label: 'Feedback',
      path: '/feedback',
      place: 'more',
      order: 85,
      when: { ...onboarded, ...withTag('is_feedback_enabled') },
      icon: 'M4 5h16v11H9l-5 4zM8 9h8M8 12h5',
    },
    {
      label: 'Goal',
      path: '/settings/goal',
      place: 'settings',
      order: 30,
      when: withTag('is_goal_page_enabled'),
    },
    {
      label: 'Devices',
      path: '/settings/devices',
      place: 'settings',
      order: 35,
      when: withTag('is_devices_enabled'),
    },
  ],
} satisfies RemoteDeclaration;
