let isAllowed = false;

/** A worker would answer from its cache where a test has stubbed the network. */
export function hideServiceWorkers() {
  Cypress.on('test:before:run', () => {
    isAllowed = false;
  });
  Cypress.on('window:before:load', (page) => {
    if (!isAllowed) Reflect.deleteProperty(page.Navigator.prototype, 'serviceWorker');
  });
}

export function allowServiceWorker() {
  isAllowed = true;
}
