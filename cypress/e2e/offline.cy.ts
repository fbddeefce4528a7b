import { api, PASSWORD, setClock, signIn } from '../support/api';
import { visitWithConnection } from '../support/connection';
import { dialog, fill, press, pressButton } from '../support/controls';
import { accountItem, mainLink } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';
import { allowServiceWorker } from '../support/service-worker';
import { PAINTING } from '../support/studio';

const ann = { name: 'ann', picture: true, quizzes: 3, forms_done: true };

/** Drops every request to the promotion's host while it is cut, and counts the logs that pass. */
function network() {
  const state = { isCut: false, logsSent: 0 };
  cy.intercept({ hostname: /^test-/ }, (request) => {
    if (state.isCut) request.destroy();
    else if (request.method === 'PUT' && request.url.includes('/activities/')) state.logsSent += 1;
  });
  return {
    cut: () => cy.then(() => Object.assign(state, { isCut: true })),
    mend: () => cy.then(() => Object.assign(state, { isCut: false })),
    logsSent: () => cy.wrap(state).its('logsSent'),
  };
}

const kept = (name: string) =>
  cy.window().then({ timeout: 60_000 }, async ({ caches }) => {
    while (!(await caches.match(`/kept/${name}`))) await Cypress.Promise.delay(200);
  });

const cacheNames = () => cy.window().then(({ caches }) => caches.keys());

function logFromStudio() {
  cy.contains('a', 'Log an activity', PAINTING).click();
  dialog().find('button[aria-label$="felt better"]').first().click();
  cy.contains('main li', 'Waiting to be sent');
}

/** Opens the Studio, loses the connection, and logs. `restore` brings the connection back. */
function logOffline() {
  signIn('ann');
  const net = network();
  const socket = visitWithConnection('/home');
  cy.contains('a', 'Log an activity', PAINTING).click();
  dialog().find('button[aria-label$="felt better"]').should('exist');
  net.cut();
  socket.drop();
  dialog().find('button[aria-label$="felt better"]').first().click();
  cy.contains('main li', 'Waiting to be sent');
  return { ...net, socket };
}

describe('a log made offline', () => {
  it('outlives an expired session, and is sent once its owner is back', () => {
    startProgram({ users: [ann] });
    const net = logOffline();
    checkAccessibility();
    api('POST', '/api/logout');
    net.mend();
    cy.reload();
    cy.contains('Log in to send what is waiting on this device.');

    fill('Email', 'ann@example.com');
    fill('Password', `${PASSWORD}{enter}`);
    cy.contains('Sent the change that was waiting.');
    cy.findByTestId('header-points').should('contain', '25');
    cy.contains('Waiting to be sent').should('not.exist');
    net.logsSent().should('equal', 1);
  });

  it('is explained if its day has closed meanwhile', () => {
    startProgram({ starts_on: '2027-01-04', now: '2027-02-22T04:00:00Z', users: [ann] });
    const net = logOffline();
    setClock('2027-02-22T06:00:00Z');
    net.mend();
    net.socket.restore();

    const explanation = () => cy.contains('[role="alert"]', 'Not saved');
    explanation().should('contain', 'Logging ended on February 21, 2027.');
    cy.reload();
    explanation().findByRole('button', { name: 'Dismiss' }).click();
    explanation().should('not.exist');
  });
});

describe('the installed site', () => {
  afterEach(() => {
    cy.task('removeProbes');
  });

  it('opens offline, takes up a deploy, and keeps nothing after a logout', () => {
    allowServiceWorker();
    startProgram({ users: [ann] });
    signIn('ann');
    const net = network();
    cy.visit('/home');
    cy.contains('a', 'Log an activity', PAINTING);
    kept('answers/studio/activities');
    kept('page');

    cy.log('**A deploy shows on the next load**');
    cy.task('deployProbes', { names: ['probe-one'], edition: 'first edition' });
    cy.reload();
    accountItem('Probe One');

    cy.log('**With no network, the Studio and logging open from the device**');
    net.cut();
    cy.reload();
    logFromStudio();
    mainLink('Logging').click();
    cy.findByRole('list', { name: 'Logged activities' }).should('contain', 'Waiting');

    cy.log('**A logout warns, discards, and holds without the server**');
    accountItem('Log Out').click();
    cy.contains('h1', 'Log out and lose what is waiting?');
    checkAccessibility();
    pressButton('Discard and log out');
    cy.contains('Connect to log in.');
    cacheNames().should('be.empty');
    cy.window().its('localStorage').should('have.length', 0);
    net.mend();
    press('Try again');
    cy.findByLabelText('Password');
    net.logsSent().should('equal', 0);
  });
});
