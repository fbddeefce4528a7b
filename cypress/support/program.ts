import type { CreatedFixture, FixtureInput } from '../../contracts/src/api/demo';
import { api } from './api';

function createFixture(fixture: FixtureInput): Cypress.Chainable<CreatedFixture> {
  const site = new URL(Cypress.env('site'));
  return api('POST', '/api/demo/fixtures', fixture, site.origin).then((created: CreatedFixture) => {
    // The site may be behind a proxy, and so not know its public scheme and port.
    const address = new URL(site);
    address.hostname = new URL(created.origin).hostname;
    return { ...created, origin: address.origin };
  });
}

/**
 * Makes a promotion for this test alone, with the builds that the run was asked for, and points
 * `cy.visit` and `api` at it. Call it once, first: on reaching a new origin Cypress reloads and
 * starts the test again, so whatever came before is done twice.
 */
export function startProgram(fixture: FixtureInput = {}): Cypress.Chainable<CreatedFixture> {
  const key = [Cypress.spec.relative, ...Cypress.currentTest.titlePath].join(' > ');
  const log = { log: false };

  return cy
    .task<CreatedFixture | null>('recall', key, log)
    .then(
      (made) =>
        made ?? createFixture(fixture).then((value) => cy.task('remember', { key, value }, log)),
    )
    .then((made) => {
      const program = made as CreatedFixture;
      Cypress.config('baseUrl', program.origin);

      // An empty page brings on the reload now, before the test has changed anything.
      cy.intercept('/blank', {
        body: '<title>Blank</title>',
        headers: { 'content-type': 'text/html' },
      });
      cy.visit('/blank');
      cy.task('forget', key, log);

      const builds = Cypress.env('composition');
      if (Object.keys(builds).length > 0) api('PUT', '/api/demo/composition', { builds });
      // The consent banner would otherwise slide over the page two seconds into every test.
      cy.setCookie('hes_ga_consent', 'decline');
      return cy.wrap(program, log);
    });
}
