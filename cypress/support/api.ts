/** Calls the API of the test's promotion with the browser's cookies, and yields the `data`. */
export function api(method: string, path: string, body?: object, site?: string): Cypress.Chainable {
  return cy.then(() => {
    // Read when the call's turn comes, since `startProgram` may still be ahead of it in the queue.
    const origin = site ?? Cypress.config('baseUrl');
    return cy
      .request({ method, url: origin + path, body, headers: { origin }, timeout: 60_000 })
      .then((response) => response.body.data);
  });
}

export const PASSWORD = 'Brushwork-1';

/** Signs in without the form, for tests that are about something else. */
export function signIn(name: string, site?: string) {
  const body = { email: `${name}@example.com`, password: PASSWORD };
  return api('POST', '/api/authenticate', body, site);
}

export function setClock(now: string) {
  return api('PUT', '/api/demo/clock', { now });
}

/** The mail sent to an address, newest first. */
export function mailTo(address: string, site?: string) {
  return api('GET', `/api/demo/mail?to=${encodeURIComponent(address)}`, undefined, site);
}

/** The path and query of the first link in the newest message to an address. */
export function mailedPath(address: string, site?: string): Cypress.Chainable<string> {
  return mailTo(address, site).then(([{ text }]) => {
    const { pathname, search } = new URL(text.match(/http\S+/)[0]);
    return pathname + search;
  });
}
