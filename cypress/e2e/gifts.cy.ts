import { api, signIn } from '../support/api';
import { press } from '../support/controls';
import { mainLink } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';
import { PAINTING } from '../support/studio';

describe('gifts', () => {
  it("gives a finished work's bonus anonymously, and the friend accepts it", () => {
    // Four quizzes finish Ann's work.
    startProgram({
      works_point_value: 20,
      users: [{ name: 'ann', picture: true, quizzes: 4 }, { name: 'bob' }],
    }).then(({ users }) => {
      signIn('bob');
      api('POST', '/api/friendships', { friendee_id: users[0]?.id }).then(({ id }) => {
        signIn('ann');
        api('PUT', `/api/friendships/${id}`, { status: 'A' });
      });
    });
    cy.visit('/home');
    cy.contains('button', 'Post to gallery', PAINTING).click();
    cy.contains('You earned 10 bonus points');
    cy.reload();
    press('Give it as a gift');
    press('Send the gift');
    cy.contains('Choose who it is for.');
    cy.contains('dialog label', 'Bob Tester').click();
    cy.findByLabelText('Give anonymously').check();
    checkAccessibility();
    press('Send the gift');
    cy.contains('You gave away its 10 bonus points');
    cy.get('header').contains(/20\s*Points/);

    // Ann's tab is closed first, or it would react to the end of her session.
    cy.visit('/blank');
    signIn('bob');
    cy.visit('/home');
    cy.contains('h2', 'A gift from an anonymous participant');
    cy.get('section[aria-label="A gift for you"]').should('not.contain', 'Ann');
    checkAccessibility();
    press('Accept the gift');
    cy.get('header').contains(/10\s*Points/);
    cy.contains('A gift from').should('not.exist');

    mainLink('Logging').click();
    cy.contains('summary', '10 points received').click();
    cy.contains('li', 'From an anonymous participant').should('contain', '+10');
    checkAccessibility();

    cy.visit('/leaderboard/friends');
    cy.get('main tbody tr').should('have.length', 2).first().should('contain', 'Ann Tester');
    cy.visit('/art-gallery/friends');
    cy.get('main ul[aria-label="Friends"]').should('contain', 'Ann Tester');
  });
});
