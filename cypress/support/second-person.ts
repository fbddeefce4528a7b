import { PASSWORD } from './api';

afterEach(() => cy.task('peopleLeave', null, { log: false }));

/** Someone else in the test's promotion, who acts through the API while the browser watches. */
export function secondPerson(name: string) {
  // The site is read when the step runs, which is after `startProgram` has chosen it.
  const task = (action: string, details: object) =>
    cy.then(() => cy.task(action, { origin: Cypress.config('baseUrl'), name, ...details }));

  /** Yields `{status, data, errors}`. */
  const tries = (method: string, path: string, body?: object) =>
    task('personCalls', { method, path, body }) as Cypress.Chainable<
      Cypress.Response<unknown> & Cypress.ObjectLike
    >;

  return {
    /** Signs in and opens a socket. Yields the user. */
    arrives: () => task('personArrives', { password: PASSWORD }),
    tries,
    /** Yields the `data`, and fails the test on a refusal. */
    calls: (method: string, path: string, body?: object) =>
      tries(method, path, body).then(({ status, data, errors }) => {
        expect(status, `${name}'s ${method} ${path} ${errors ?? ''}`).to.be.below(300);
        return data;
      }),
    /** Waits for an event on their socket, and yields its payload. */
    hears: (event: string) => task('personHears', { event }),
  };
}
