import { DEMO_SUBDOMAIN, dashboardOrigin, promotionOrigin } from '../promotions/hosts';
import { DEMO_PASSWORD, DEMO_PILOT_PASSWORD } from './accounts';

/** What `npm start` prints when the site is ready. */
export function describeDemo(): string {
  const site = (subdomain: string): string => promotionOrigin({ subdomain, domain: null });
  const rows = [
    [site(DEMO_SUBDOMAIN), 'week 3 of 6', 'participant, friend, newcomer, coordinator'],
    [site('finale'), 'just ended', 'finisher'],
    [site('soon'), 'not launched', `pilot password: ${DEMO_PILOT_PASSWORD}`],
    [dashboardOrigin(), 'staff', 'master, reseller, super, poster'],
  ];
  return [
    '',
    `Brushwork is ready at ${site(DEMO_SUBDOMAIN)}`,
    '',
    ...rows.map(([address = '', state = '', accounts]) =>
      `  ${address.padEnd(35)}${state.padEnd(15)}${accounts}`.trimEnd(),
    ),
    '',
    `Sign in as <account>@example.com, such as participant@example.com, with the password ${DEMO_PASSWORD}`,
    `Mail that the site sends is listed at ${site(DEMO_SUBDOMAIN)}/demo/mail`,
    '',
  ].join('\n');
}
