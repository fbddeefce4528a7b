import { api, mailedPath, PASSWORD, signIn } from '../support/api';
import { fill, pressButton } from '../support/controls';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';

const NEW_PASSWORD = 'Fresh-coat-2';
const MINUTE = 60_000;

const followMailTo = (address: string) => mailedPath(address).then((path) => cy.visit(path));

describe('accounts, on a phone', { viewportWidth: 390, viewportHeight: 844 }, () => {
  it('registers with a mistyped address, corrects it, verifies it and gets in', () => {
    startProgram({
      launched: false,
      pilot_password: 'early',
      allowed_email_domains: ['work.test'],
    });
    cy.visit('/?email=adq@work.test');
    cy.findByRole('timer').should('be.visible');
    cy.location('search').should('equal', '');
    cy.findByRole('link', { name: 'Enter Pilot Password' }).click();
    fill('Pilot password', 'early{enter}');

    cy.findByRole('link', { name: 'Register' }).click();
    pressButton('Continue');
    cy.contains('* Required Fields');
    cy.findByLabelText('First name').should('have.focus');
    checkAccessibility();
    fill('First name', 'Ada');
    fill('Last name', 'Byron');
    fill('Password', PASSWORD);
    fill('Retype password', `${PASSWORD}{enter}`);
    cy.findByLabelText(/I accept/).check();
    pressButton('Register');

    cy.contains('We sent a link to adq@work.test');
    pressButton('Correct the Address');
    fill('Email', 'ada@work.test{enter}');
    cy.contains('We sent a link to ada@work.test');
    followMailTo('ada@work.test');
    pressButton('Confirm');
    cy.findByRole('button', { name: 'Account menu' });
  });

  it('resets a forgotten password, with a link that works once', () => {
    startProgram({ users: [{ name: 'ana' }] });
    cy.visit('/welcome/forgot');
    cy.findByRole('dialog').within(() => fill('Email', 'ana@example.com{enter}'));
    cy.contains('Check your email');
    followMailTo('ana@example.com');
    cy.location('href').then((link) => {
      fill('New password', NEW_PASSWORD);
      fill('Retype password', `${NEW_PASSWORD}{enter}`);
      cy.findByRole('form', { name: 'Log in' });
      fill('Password', `${NEW_PASSWORD}{enter}`);
      cy.findByRole('button', { name: 'Account menu' });
      cy.visit(link);
    });
    cy.findByRole('heading', { name: 'This link no longer works' });
  });

  it('asks before settings are left unsaved, and saves them', () => {
    startProgram({ users: [{ name: 'ana' }] });
    signIn('ana');
    cy.visit('/settings');
    fill('First name', 'Anita');
    cy.findByRole('link', { name: 'Edit Preferences' }).click();
    pressButton('Stay');
    pressButton('Save');
    cy.contains('Saved!');
    checkAccessibility();
    api('GET', '/api/users/me').its('profile.first_name').should('equal', 'Anita');
  });

  it('counts down when idle, carries on when asked, and logs out when not', () => {
    startProgram({ flags: { is_timeout_enabled: true }, users: [{ name: 'ana' }] });
    signIn('ana');
    cy.intercept('POST', '/api/session/keepalive').as('keepalive');
    cy.visit('/settings');
    cy.wait('@keepalive');
    cy.clock(Date.now() + 21 * MINUTE, ['Date']);
    pressButton('Stay Logged In');
    cy.findByRole('dialog').should('not.exist');
    cy.tick(26 * MINUTE);
    cy.findByRole('form', { name: 'Log in' });
  });
});
