import { api, PASSWORD, setClock, signIn } from '../support/api';
import { visitWithConnection } from '../support/connection';
import { dialog, fill, pressButton } from '../support/controls';
import { accountItem } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';
import { PAINTING } from '../support/studio';

const ann = { name: 'ann', picture: true, quizzes: 3, forms_done: true };

/** Drops every call while it is cut, and counts the logs that pass. */
function network() {
  const state = { isCut: false, logsSent: 0 };
  cy.intercept('/api/**', (request) => {
    if (state.isCut) request.destroy();
    else if (request.method === 'PUT' && request.url.includes('/activities/')) state.logsSent += 1;
  });
  return {
    cut: () => cy.then(() => Object.assign(state, { isCut: true })),
    mend: () => cy.then(() => Object.assign(state, { isCut: false })),
    logsSent: () => cy.wrap(state).its('logsSent'),
  };
}

/** Opens the Studio, loses the connection, and logs. */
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
    cy.findByTestId('header-points').should('contain', '25');
    cy.contains('Sent the change that was waiting.');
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

  it('is discarded by a logout, after a warning', () => {
    startProgram({ users: [ann] });
    const net = logOffline();
    accountItem('Log Out').click();
    cy.contains('main', 'Log for ').should('contain', 'Log out and lose what is waiting?');
    checkAccessibility();
    pressButton('Discard and log out');
    cy.location('pathname').should('equal', '/welcome');
    cy.window().its('localStorage').should('have.length', 0);

    net.mend();
    cy.visit('/home');
    cy.contains('Please log in.');
    net.logsSent().should('equal', 0);
  });
});
