import type { RemoteDeclaration } from '@brushwork/contracts/remote';

const readers = { all: ['PromotionHost'], any: ['SignedIn', 'Launched'] };
const members = { all: ['PromotionHost', 'SignedIn'] };
const participants = { all: ['PromotionHost', 'Participant'] };
const onboarded = { ...participants, none: ['Tutorial'] };

export default {
  name: 'library',
  routes: [
    { prefix: '/library', module: './src/landing/routes.ts', allow: readers },
    { prefix: '/recipes', module: './src/recipes/routes.ts', allow: readers },
    { prefix: '/recipe', module: './src/recipes/single-routes.ts', allow: readers },
    { prefix: '/tips', module: './src/tips/routes.ts', allow: readers },
    { prefix: '/tip', module: './src/tips/single-routes.ts', allow: readers },
    { prefix: '/learn', module: './src/learn/routes.ts', allow: members },
    { prefix: '/support', module: './src/support/routes.tsx', allow: {} },
  ],
  menu: [
    {
      label: 'Library',
      path: '/library',
      place: 'main',
      order: 50,
      when: onboarded,
      icon: 'M12 7v14M12 7C10.5 5 7.5 4 3 4v14c4.5 0 7.5 1 9 3 1.5-2 4.5-3 9-3V4c-4.5 0-7.5 1-9 3z',
    },
    {
      label: 'Recipes',
      path: '/recipes',
      place: 'more',
      order: 60,
      when: participants,
      icon: 'M3 12h18a9 8 0 0 1-18 0zM8 21h8M9 8c-1.5-2 1.5-2.5 0-5M15 8c-1.5-2 1.5-2.5 0-5',
    },
    {
      label: 'Tips',
      path: '/tips',
      place: 'more',
      order: 61,
      when: participants,
      icon: 'M9 17v-2.8a6 6 0 1 1 6 0V17zM10 21h4',
    },
    {
      label: 'Learn',
      path: '/learn',
      place: 'more',
      order: 62,
      when: onboarded,
      icon: 'M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM9 8h6M9 12h6M9 16h3',
    },
    {
      label: 'Recipes and Tips',
      path: '/library',
      place: 'footer',
      order: 5,
      when: { all: ['PromotionHost', 'Launched'], none: ['SignedIn', 'Disabled'] },
    },
    {
      label: 'Help',
      path: '/support/faqs',
      place: 'footer',
      order: 10,
      when: { any: ['PromotionHost', 'DashboardHost'], none: ['Disabled'] },
    },
  ],
} satisfies RemoteDeclaration;
