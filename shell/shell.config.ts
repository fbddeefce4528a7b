import type { ShellDeclaration } from './src/routing/site-map';

/** The shell's own screens. Each is a lazy chunk, made from `src/screens/<folder>/routes.tsx`. */
export default {
  screens: [
    { prefix: '/welcome', folder: 'welcome', allow: { none: ['SignedIn'] } },
    { prefix: '/welcome/reset', folder: 'reset', allow: {}, ungated: true },
    { prefix: '/register', folder: 'register', allow: { all: ['Launched'], none: ['SignedIn'] } },
    { prefix: '/verify', folder: 'verify', allow: {}, ungated: true },
    { prefix: '/settings', folder: 'settings', allow: { all: ['SignedIn'] } },
    { prefix: '/logout', folder: 'logout', allow: {}, ungated: true },
    { prefix: '/demo/mail', folder: 'demo-mail', allow: { all: ['Demo'] }, ungated: true },
  ],
  gates: [
    {
      when: { all: ['AwaitingVerification'] },
      path: '/verify',
      except: ['/legal', '/support'],
    },
  ],
  menu: [
    {
      label: 'Settings',
      path: '/settings',
      place: 'more',
      order: 800,
      when: { all: ['SignedIn'] },
      icon: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4a2 2 0 1 0 0-4M9 15a2 2 0 1 0 0 4a2 2 0 1 0 0-4',
    },
    {
      label: 'Edit Personal Settings',
      path: '/settings/profile',
      place: 'settings',
      order: 10,
      when: { all: ['SignedIn'] },
    },
    {
      label: 'Edit Preferences',
      path: '/settings/email',
      place: 'settings',
      order: 20,
      when: { all: ['Participant', 'PromotionHost'] },
    },
    {
      label: 'Sent Mail',
      path: '/demo/mail',
      place: 'footer',
      order: 900,
      when: { all: ['Demo'] },
    },
  ],
} satisfies ShellDeclaration;
