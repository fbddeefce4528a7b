import { signIn } from '../support/api';
import { pressButton } from '../support/controls';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';

const heading = (name: string) => cy.findByRole('heading', { level: 1, name });
const isAt = (path: string) => cy.location('pathname').should('equal', path);

function rateEveryItem(rating: number) {
  cy.get(`input[type=radio][value=${rating}]`).should('have.length', 8).check();
}

describe('the journey through a program', () => {
  it('onboards a newcomer on a phone, picking up where they stopped', () => {
    startProgram({ users: [{ name: 'ann', onboarded: false, seen_tutorials: false }] });
    cy.viewport(390, 844);
    signIn('ann');
    cy.visit('/art-gallery/all');
    isAt('/prestart/basics');
    heading('Welcome, Ann');
    pressButton('Continue');
    heading('Small habits paint a picture');
    pressButton('Continue');
    isAt('/prestart/emotional_survey');

    cy.visit('/home');
    isAt('/prestart/emotional_survey');
    pressButton('Continue');
    cy.findByText('* Required Fields');
    checkAccessibility();
    rateEveryItem(5);
    pressButton('Continue');
    heading('A minute a day');
    pressButton('Continue');
    cy.findByLabelText(/^Gentle/).check();
    pressButton('Go to the Studio');

    isAt('/home');
    cy.findByRole('dialog', { name: 'Welcome to your Studio' });
    checkAccessibility();
    pressButton("Let's begin");
    cy.contains("You've just started");
    cy.visit('/points');
    cy.contains('to your goal of 300');
  });

  it('opens the follow-up survey and then the evaluation, each once in a session', () => {
    startProgram({ day: 40, users: [{ name: 'ann' }] });
    cy.viewport(1280, 800);
    signIn('ann');
    cy.visit('/home');
    heading('Well-being Check');
    cy.findByRole('link', { name: 'Not now' }).click();
    heading('Studio');

    cy.intercept('POST', '/api/session/due_form').as('ask');
    cy.reload();
    cy.wait('@ask').its('response.body.data.path').should('be.null');
    cy.contains('a', 'Complete Well-being Check').click();
    pressButton('Prefer not to answer');

    isAt('/usereval');
    cy.findByLabelText(/how many minutes/).type('1440');
    cy.findByLabelText(/How has the program been/).select('Good');
    pressButton('Submit');
    cy.findByText('Up to three digits');
    checkAccessibility();
    cy.findByLabelText(/how many minutes/)
      .clear()
      .type('15');
    pressButton('Submit');
    heading('Studio');
    cy.contains('Take Program Evaluation').should('not.exist');
  });
});
