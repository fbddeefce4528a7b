import { PASSWORD } from '../support/api';
import { fill, press } from '../support/controls';
import { DASHBOARD, reachable, settleOn } from '../support/hosts';
import { arriveAt } from '../support/screens';

type Steps = typeof import('../support/second-origin');

function answerGuide(organization: string, promotion: string) {
  arriveAt('Who is it for?');
  fill('Organization name', organization);
  press('Continue');

  arriveAt('What is it called?');
  fill('Promotion name', promotion);
  press('Continue');

  // It offers a launch today, and a start next Monday.
  arriveAt('When does it run?');
  cy.findByLabelText('Launch').then((launch) => fill('First day', String(launch.val())));
  press('Continue');

  arriveAt('How should it look?');
  press('Continue');
  arriveAt('How will people take part?');
  press('Create promotion');
}

describe('a Master', { viewportWidth: 1280, viewportHeight: 800 }, () => {
  it('sets up a new organization and its promotion, where someone registers and logs', () => {
    const mark = Date.now().toString(36);
    const promotion = `Spring ${mark}`;
    settleOn(DASHBOARD);
    cy.visit('/');
    fill('Email', 'master@example.com');
    fill('Password', `${PASSWORD}{enter}`);
    arriveAt('Promotions');

    press('New promotion');
    answerGuide(`Acme ${mark}`, promotion);
    arriveAt(`${promotion} is ready`);
    cy.findByRole('figure', { name: 'Poster' }).should('contain', `Acme ${mark} invites you`);
    cy.location('pathname').as('poster', { type: 'static' });

    cy.contains('a', 'Open the site').then((link) => {
      const site = reachable(link.prop('href'));
      expect(site).to.contain(`//spring-${mark}.`);
      cy.origin(site, () => {
        const steps: Steps = Cypress.require('../support/second-origin');
        cy.visit('/');
        steps.declineAnalytics();
        steps.register();
        steps.onboard();
        steps.chooseFirstPicture();
        steps.logFirstActivity();
        steps.dialog().contains(/Logged for .*: 10 points/);
      });
    });

    cy.get<string>('@poster').then((path) => cy.visit(path));
    press('Go to the overview');
    arriveAt(promotion);
    press('Open its dashboard');
    arriveAt('Stats');
    cy.contains('nav a', 'Participants').click();
    cy.contains('main tbody tr', 'Ada Byron');
    arriveAt('Participants');
  });
});
