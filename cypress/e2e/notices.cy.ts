import type { SentMail } from '../../contracts/src/api/demo';
import { api, mailTo, setClock, signIn } from '../support/api';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';

const footer = () => cy.findByRole('contentinfo');

describe("the shell's notices and pages", () => {
  it('sends the morning tip, and stops it from its link', () => {
    startProgram({
      starts_on: '2031-03-03',
      now: '2031-03-03T10:00:00Z',
      users: [{ name: 'ann' }],
    });
    setClock('2031-03-03T12:00:00Z');
    mailTo('ann@example.com').then(([tip]: SentMail[]) => {
      cy.visit(String(tip?.text.match(/\/unsubscribe\?\S+/)));
    });
    cy.contains('Stop sending daily tips to ann@example.com?');
    checkAccessibility();
    cy.findByRole('button', { name: 'Unsubscribe' }).click();
    cy.findByText('You have been unsubscribed.');

    cy.visit('/unsubscribe?token=cut-short');
    cy.findByText('A failure occurred while trying to unsubscribe.');

    signIn('ann');
    cy.visit('/settings/email');
    cy.findByLabelText('Daily tips').should('not.be.checked');
    cy.findByLabelText('Unsubscribe from all').check();
    cy.findByLabelText('Gallery comments and gifts').should('not.be.checked').check();
    cy.findByLabelText('Unsubscribe from all').should('not.be.checked');
    cy.findByText('Saved!');
  });

  it('asks about cookies, and keeps high contrast across a reload and a sign-in', () => {
    startProgram({ users: [{ name: 'ann' }] });
    cy.clearCookie('hes_ga_consent');
    cy.visit('/legal/privacy');
    cy.findByRole('region', { name: 'Cookies' });
    cy.getCookies().should('be.empty');
    checkAccessibility();
    cy.findByRole('button', { name: 'Accept' }).click();
    cy.getCookie('hes_ga_consent').should('include', { value: 'accept' });

    footer().findByRole('link', { name: 'Site Map' }).should('not.exist');
    footer().findByRole('switch', { name: 'High contrast' }).click();
    cy.request('/welcome').its('body').should('contain', 'data-contrast="high"');
    cy.findByRole('link', { name: 'Log In' }).click();
    cy.findByLabelText(/^Email/).type('ann@example.com');
    cy.intercept('PUT', '/api/users/*/flags').as('saveFlag');
    cy.findByLabelText(/^Password/).type('Brushwork-1{enter}');
    cy.wait('@saveFlag');
    api('GET', '/api/users/me').its('flags.show_high_contrast').should('be.true');
  });

  it('leads from the site map to a page and back', () => {
    cy.viewport(390, 844);
    startProgram({ users: [{ name: 'ann' }] });
    signIn('ann');
    cy.visit('/sitemap');
    cy.findByRole('link', { name: 'Back to Studio' });
    cy.get('main').findByRole('link', { name: 'Terms' }).click();
    cy.get('#announcer').should('contain', 'Terms of Use');
    cy.findByRole('link', { name: 'Back to Site Map' }).click();
    cy.findByRole('heading', { name: 'Site Map' });
    checkAccessibility();
  });
});
