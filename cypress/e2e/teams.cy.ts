import { api, signIn } from '../support/api';
import { pressButton } from '../support/controls';
import { mainLink } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkFromTop } from '../support/screens';
import { secondPerson } from '../support/second-person';
import { revealed } from '../support/studio';

describe('Team 400', () => {
  it('goes from a new team to a finished painting, which a teammate completes live', () => {
    // Each of two members can give 15. Ann has given hers, and Bob needs one log.
    startProgram({
      day: 3,
      competition: { team_size_min: 2, team_size_max: 2, works_value: 30 },
      users: [
        { name: 'ann', quizzes: 1, logs: 1 },
        { name: 'bob', quizzes: 1, picture: true },
      ],
    });
    cy.viewport(390, 844);

    signIn('ann');
    cy.visit('/home');
    cy.contains('a', 'Visit Team 400 to start or join a team.').click();
    cy.contains('No teams yet');
    pressButton('Find me a team');
    cy.contains('main [role="status"]', 'No team is open to anyone just now.');
    pressButton('Start a team');
    pressButton('Create team');
    cy.contains("Oops, name can't be blank.");
    cy.findByLabelText(/Team name/).type('Burnt Sienna');
    pressButton('Create team');
    cy.contains('1 more member to go');
    // A banner is not shown on the page that it leads to.
    mainLink('Studio').click();
    cy.contains('a', 'Team status: Pending. Visit Team 400.').click();
    cy.location('pathname').should('equal', '/artprize/myteam');

    pressButton('Invite people');
    cy.findByLabelText('Name or email address').type('bob');
    pressButton('Invite Bob Tester');
    cy.contains('Invite successfully sent!');
    pressButton('Done');
    cy.get('ul[aria-label="Invitations"]')
      .should('contain', 'Bob Tester')
      .and('contain', 'Pending');
    checkFromTop();

    cy.visit('/blank');
    signIn('bob');
    cy.visit('/home');
    cy.contains('a', 'You have a pending Team 400 invitation.').click();
    pressButton('Accept Burnt Sienna');
    cy.location('pathname').should('equal', '/artprize/myteam/week/1');

    cy.visit('/blank');
    signIn('ann');
    cy.visit('/artprize');
    revealed(13);
    cy.contains('20 of 30 points');
    checkFromTop();

    const bob = secondPerson('bob');
    bob.arrives();
    api('GET', '/api/promotions/current').then(({ id, current_date }) => {
      bob.calls('GET', `/api/promotions/${id}/activities`).then(([activity]) => {
        bob.calls('PUT', `/api/entries/${current_date}/activities/${activity.id}`, {
          feels_value: 1,
        });
      });
    });
    cy.contains('Complete! Your team is a week 1 winner.');
    revealed(20);

    cy.contains('a', 'Team Showcase').click();
    cy.contains('li', 'Burnt Sienna').should('contain', 'painted by Ann and Bob');
    checkFromTop();
  });
});
