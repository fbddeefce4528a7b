import { PASSWORD } from '../support/api';
import { dialog } from '../support/controls';
import { pressKeys, tabTo } from '../support/keyboard';
import { startProgram } from '../support/program';

describe('the keyboard alone', { browser: { family: 'chromium' } }, () => {
  it('signs in and logs an activity', () => {
    startProgram({ users: [{ name: 'ann', picture: true, quizzes: 1 }] });
    cy.visit('/welcome?login');
    // Keys go to the frame that has the focus, which at first is Cypress's own.
    cy.window().invoke('focus');
    cy.findByLabelText(/^Email/).should('have.focus');
    pressKeys(...'ann@example.com', 'Tab', ...PASSWORD, 'Enter');

    cy.contains('a', 'Log an activity');
    tabTo(/^Log an activity$/);
    pressKeys('Enter');
    dialog().find('li');
    pressKeys('Escape');
    dialog().should('not.exist');
    cy.focused().should('have.text', 'Log an activity');

    pressKeys('Enter');
    dialog().find('li');
    tabTo(/felt better$/);
    pressKeys('Enter');
    cy.findByTestId('header-points').should('have.text', '15 Points');
    cy.focused().should('have.text', 'Log an activity');
  });
});
