import type { CreatedFixture, FixtureInput } from '../../contracts/src/api/demo';
import { api } from './api';
import { DASHBOARD, reachable, SITE, settleOn } from './hosts';

function createFixture(fixture: FixtureInput): Cypress.Chainable<CreatedFixture> {
  return api('POST', '/api/demo/fixtures', fixture, SITE).then((created: CreatedFixture) => {
    const origin = reachable(created.origin);
    const builds = Cypress.env('composition');
    if (Object.keys(builds).length > 0) api('PUT', '/api/demo/composition', { builds }, origin);
    return cy.wrap({ ...created, origin }, { log: false });
  });
}

const MAX_ATTEMPTS = 2;
const log = { log: false };

const testKey = (): string => [Cypress.spec.relative, ...Cypress.currentTest.titlePath].join(' > ');

export function noteFailure(error: string) {
  const key = `failures of ${testKey()}`;
  cy.task<string[] | null>('recall', key, log).then((errors) =>
    cy.task('remember', { key, value: [...(errors ?? []), error] }, log),
  );
}

/** Without this, a test that always fails would start again on a new origin for ever. */
function stopAfterLastAttempt() {
  cy.task<string[] | null>('recall', `failures of ${testKey()}`, log).then((errors) => {
    if (errors && errors.length >= MAX_ATTEMPTS) throw new Error(errors[MAX_ATTEMPTS - 1]);
  });
}

/**
 * Makes a promotion for this test alone, with the builds that the run was asked for, and points
 * `cy.visit` and `api` at it. Call it once, first: on reaching a new origin Cypress reloads and
 * starts the test again, so whatever came before is done twice.
 */
export function startProgram(fixture: FixtureInput = {}): Cypress.Chainable<CreatedFixture> {
  const key = testKey();
  stopAfterLastAttempt();

  return cy
    .task<CreatedFixture | null>('recall', key, log)
    .then(
      (made) =>
        made ?? createFixture(fixture).then((value) => cy.task('remember', { key, value }, log)),
    )
    .then((made) => {
      const program = made as CreatedFixture;
      settleOn(program.origin);
      cy.task('forget', key, log);
      return cy.wrap(program, log);
    });
}

/** Like `startProgram`, for a test that happens mostly on the dashboard host. */
export function startProgramFromDashboard(
  fixture: FixtureInput,
): Cypress.Chainable<CreatedFixture> {
  settleOn(DASHBOARD);
  return createFixture(fixture);
}
