import type { RemoteDeclaration } from '@brushwork/contracts/remote';

const participants = { all: ['Participant', 'PromotionHost'] };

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
    { prefix: '/art-gallery', module: './src/gallery/routes.ts', allow: participants },
  ],
  landings: [{ path: '/home', when: participants, priority: 10 }],
  menu: [
    {
      label: 'Studio',
      path: '/home',
      place: 'main',
      order: 10,
      when: participants,
      icon: 'M5 5h14v11H5zM12 2v3M3 16h18M8.5 16 7 22M15.5 16l1.5 6M8 13l2.5-3 2 2 1.5-1.5 2 2.5',
    },
    {
      label: 'Logging',
      path: '/activities',
      place: 'main',
      order: 20,
      when: participants,
      icon: 'M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 3v4M16 3v4M8.5 14l2.5 2.5 4.5-5',
    },
    {
      label: 'Art Gallery',
      path: '/art-gallery',
      place: 'main',
      order: 30,
      when: participants,
      icon: 'M3 8h18v13H3zM7 8l5-5 5 5M6.5 17.5l3.5-4.5 3 3 2-2 2.5 3.5',
    },
  ],
} satisfies RemoteDeclaration;
