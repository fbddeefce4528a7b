import { api, PASSWORD, signIn } from '../support/api';
import { accountItem } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';

const email = () => cy.findByLabelText(/^Email/);
const password = () => cy.findByLabelText(/^Password/);
const submit = () => cy.get('form').findByRole('button', { name: 'Log In' });

describe('signing in and out', () => {
  beforeEach(() => {
    startProgram({ users: [{ name: 'ann', picture: true, quizzes: 3 }, { name: 'bob' }] });
  });

  it('recovers from a wrong password, and opens the page that was asked for', () => {
    cy.visit('/activities/1');
    cy.findByText('Please log in.');
    submit().should('be.disabled');
    checkAccessibility();

    email().type('ann@example.com');
    password().type('not-it{enter}');
    cy.findByText('Email or password is incorrect.');
    password().should('have.value', '');
    email().should('have.focus');

    password().type(`${PASSWORD}{enter}`);
    cy.location('pathname').should('equal', '/activities/1');
    cy.getCookie('brushwork_session').should('not.have.property', 'expiry');
  });

  it("shows the next person nothing of the last one's", () => {
    signIn('ann');
    cy.visit('/home');
    cy.findByTestId('painting-reveal', { timeout: 60_000 });
    accountItem('Log Out').click();

    cy.location('pathname').should('equal', '/welcome');
    email().type('bob@example.com');
    password().type(`${PASSWORD}{enter}`);
    cy.location('pathname').should('equal', '/home');
    cy.contains('a, button', /choose a picture/i);
    cy.findByTestId('painting-reveal').should('not.exist');
  });

  it('returns to welcome when the session is ended elsewhere', () => {
    signIn('ann');
    cy.visit('/home');
    cy.get('main h1');
    api('POST', '/api/logout');
    cy.findByText('Log In Required');
    cy.location('pathname').should('equal', '/welcome');
  });
});
