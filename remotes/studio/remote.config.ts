import type { RemoteDeclaration } from '@brushwork/contracts/remote';

const participants = { all: ['Participant', 'PromotionHost'] };
const newcomers = { all: [...participants.all, 'Tutorial'] };
const onboarded = { ...participants, none: ['Tutorial'] };

export default {
  name: 'studio',
  hosts: ['promotion'],
  routes: [
    {
      prefix: '/home',
      module: './src/home/routes.ts',
      allow: participants,
      data: ['GET /api/studio'],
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
    { prefix: '/art-gallery', module: './src/gallery/routes.ts', allow: participants },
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
  ],
} satisfies RemoteDeclaration;
