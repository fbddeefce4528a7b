export const SITE: string = Cypress.env('site');

/** The site may be behind a proxy, and so not know its public scheme and port. */
export function reachable(address: string): string {
  const site = new URL(SITE);
  site.hostname = new URL(address).hostname;
  return site.origin;
}

export const DASHBOARD = SITE.replace(/\/\/(demo\.|dashboard\.)?/, '//dashboard.');

/** The consent banner would otherwise slide over the page two seconds into every test. */
export function declineAnalytics() {
  cy.setCookie('hes_ga_consent', 'decline');
}

/**
 * Makes an origin the test's own, for `cy.visit` and `api`. If it is a new one, Cypress reloads and
 * starts the test again. An empty page brings that on now, before the test has changed anything.
 */
export function settleOn(origin: string) {
  Cypress.config('baseUrl', origin);
  cy.intercept('/blank', {
    body: '<title>Blank</title>',
    headers: { 'content-type': 'text/html' },
  });
  cy.visit('/blank');
  declineAnalytics();
}
