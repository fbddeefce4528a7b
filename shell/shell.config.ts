import type { ShellDeclaration } from './src/routing/site-map';

const notified = { all: ['PromotionHost'], any: ['Participant', 'Poster'], none: ['Tutorial'] };
const hasDashboard = { all: ['HasDashboard'] };
const offersOptIn = { all: ['show_opt_in_participation_link'], none: ['Disabled'] };

/** The shell's own screens. Each is a lazy chunk, made from `src/screens/<folder>/routes.tsx`. */
export default {
  screens: [
    { prefix: '/welcome', folder: 'welcome', allow: { none: ['SignedIn'] } },
    { prefix: '/welcome/reset', folder: 'reset', allow: {}, ungated: true },
    {
      prefix: '/welcome/join',
      folder: 'join',
      allow: { all: ['SingleSignOn'], none: ['SignedIn'] },
    },
    { prefix: '/sign-on', folder: 'sign-on', allow: {}, ungated: true },
    {
      prefix: '/register',
      folder: 'register',
      allow: { all: ['Launched'], none: ['SignedIn', 'SingleSignOn'] },
    },
    { prefix: '/verify', folder: 'verify', allow: {}, ungated: true },
    { prefix: '/settings', folder: 'settings', allow: { all: ['SignedIn'] } },
    // The right to one's data outlasts the program.
    {
      prefix: '/settings/data',
      folder: 'my-data',
      allow: { all: ['SignedIn'], none: ['Impersonated'] },
      ungated: true,
    },
    { prefix: '/erased', folder: 'erased', allow: { none: ['SignedIn'] }, ungated: true },
    {
      prefix: '/settings/two-step',
      folder: 'second-factor',
      allow: { all: ['SecondFactorOffered'] },
    },
    { prefix: '/enter', folder: 'enter', allow: {}, ungated: true },
    { prefix: '/handover', folder: 'handover', allow: hasDashboard, ungated: true },
    { prefix: '/logout', folder: 'logout', allow: {}, ungated: true },
    { prefix: '/notifications', folder: 'notifications', allow: { all: ['SignedIn'] } },
    { prefix: '/unsubscribe', folder: 'unsubscribe', allow: {}, ungated: true },
    { prefix: '/legal', folder: 'legal', allow: {}, ungated: true },
    { prefix: '/sitemap', folder: 'sitemap', allow: { all: ['SignedIn'] } },
    { prefix: '/opt_in_participation', folder: 'opt-in', allow: offersOptIn, ungated: true },
    { prefix: '/mobile-app', folder: 'mobile-app', allow: { all: ['MobileApp'] }, ungated: true },
    { prefix: '/demo/mail', folder: 'demo-mail', allow: { all: ['Demo'] }, ungated: true },
  ],
  landings: [
    {
      path: '/handover',
      when: { all: ['PromotionHost'], any: ['Master', 'SuperUser'] },
      priority: 30,
    },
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
      label: 'Dashboard',
      path: '/handover',
      place: 'more',
      order: 5,
      when: { all: ['HasDashboard', 'PromotionHost'] },
      icon: 'M4 20h16M7 20v-7M12 20V5M17 20v-11',
    },
    {
      label: 'Back to My Program',
      path: '/handover',
      place: 'more',
      order: 1,
      when: { all: ['Participant', 'DashboardHost'] },
      icon: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5',
    },
    {
      label: 'Notifications',
      path: '/notifications',
      place: 'more',
      order: 15,
      when: notified,
      icon: 'M6 9a6 6 0 0 1 12 0c0 5 2 7 2 8H4c0-1 2-3 2-8zM10 20.5a2.5 2.5 0 0 0 4 0',
    },
    {
      label: 'Opt-in for Participation',
      path: '/opt_in_participation',
      place: 'footer',
      order: 20,
      when: offersOptIn,
    },
    {
      label: 'Privacy',
      path: '/legal/privacy',
      place: 'footer',
      order: 30,
      when: { none: ['hide_privacy_link'] },
    },
    { label: 'Terms', path: '/legal/terms', place: 'footer', order: 40, when: {} },
    {
      label: 'Site Map',
      path: '/sitemap',
      place: 'footer',
      order: 50,
      when: { all: ['SignedIn'], none: ['Tutorial', 'Disabled'] },
    },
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
      label: 'Two-Step Login',
      path: '/settings/two-step',
      place: 'settings',
      order: 90,
      when: { all: ['SecondFactorOffered'] },
    },
    {
      label: 'My Data',
      path: '/settings/data',
      place: 'settings',
      order: 95,
      when: { all: ['SignedIn'], none: ['Impersonated'] },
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
