import type { ShellDeclaration } from './src/routing/site-map';

/** The shell's own screens. Each is a lazy chunk, made from `src/screens/<folder>/routes.tsx`. */
export default {
  screens: [
    { prefix: '/welcome', folder: 'welcome', allow: { none: ['SignedIn'] } },
    { prefix: '/logout', folder: 'logout', allow: {}, ungated: true },
    { prefix: '/demo/mail', folder: 'demo-mail', allow: { all: ['Demo'] }, ungated: true },
  ],
  menu: [
    {
      label: 'Sent Mail',
      path: '/demo/mail',
      place: 'footer',
      order: 900,
      when: { all: ['Demo'] },
    },
  ],
} satisfies ShellDeclaration;
