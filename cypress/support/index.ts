import '@testing-library/cypress/add-commands';
import { noteFailure } from './program';

// A service worker would answer where a test has stubbed the network. `npm run test:offline` covers it.
Cypress.on('window:before:load', (page) => {
  Reflect.deleteProperty(page.Navigator.prototype, 'serviceWorker');
});

// Remembered in Node, because a retry moves to a new origin, where Cypress counts attempts from one.
afterEach(function () {
  const { err, state } = this.currentTest ?? {};
  if (state === 'failed') noteFailure(err?.stack ?? 'It failed.');
});
