import { signIn } from '../support/api';
import { dialog, press } from '../support/controls';
import { accountItem, mainLink } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility, SCREENS } from '../support/screens';

const row = (name: string) => cy.contains('main tbody tr', name);
const rankOf = (name: string) => row(name).children().first();

describe('badges, leaderboards and results', () => {
  for (const { name, width, height } of SCREENS) {
    it(`earns a badge with a log and climbs the leaderboard, on ${name}`, () => {
      startProgram({
        users: [
          { name: 'ann', picture: true, quizzes: 1 },
          { name: 'bob', quizzes: 3 },
          { name: 'cy', quizzes: 2 },
        ],
      });
      cy.viewport(width, height);
      signIn('ann');
      cy.visit('/leaderboard');
      rankOf('Ann Tester').should('have.text', '3');

      mainLink('Logging').click();
      cy.get('main a[href*="activity="]').first().click();
      press('Better');
      cy.contains('[role="status"]', 'First Stroke').find('a').click();
      dialog().contains(/Earned on \w+ \d+, \d{4}/);
      checkAccessibility();
      dialog().findByRole('button', { name: 'Close' }).click();
      cy.contains('li', 'Wet Paint').should('contain', '1 of 5');
      cy.contains("Curator's Choice").should('not.exist');
      checkAccessibility();

      mainLink('Leaderboard').click();
      rankOf('Ann Tester').should('have.text', '1');
      rankOf('Bob Tester').should('have.text', '1');
      checkAccessibility();
      cy.findByLabelText('Search').type('cy');
      row('Bob Tester').should('not.exist');
      rankOf('Cy Tester').should('have.text', '3');
      row('Ann Tester').should('contain', 'You');

      accountItem('My Results').click();
      dialog().contains('1 better');
      checkAccessibility();
      dialog().findByRole('button', { name: 'Close' }).click();
      cy.location('pathname').should('equal', '/leaderboard/individual');
    });

    it(`looks back on a program that has ended, on ${name}`, () => {
      startProgram({
        day: 43,
        users: [{ name: 'ann', picture: true, quizzes: 1, logs: 9, forms_done: true }],
      });
      cy.viewport(width, height);
      signIn('ann');

      cy.visit('/eop');
      cy.contains('h2', 'Level: Doodler');
      cy.contains('9 better');
      cy.contains(/Your average has risen by \d\.\d/);
      checkAccessibility();
      press('Your certificate');
      cy.contains('article', 'Ann Tester').should('contain', 'logged on 9 days');
      checkAccessibility();

      accountItem('My Stats').click();
      dialog().contains(/From \d to \d/);
      checkAccessibility();
      dialog().findByRole('button', { name: 'Close' }).click();

      accountItem('Feedback').click();
      press('Send feedback');
      dialog().contains('This field is required.');
      checkAccessibility();
      dialog().contains('label', 'Excellent').click();
      press('Send feedback');
      cy.contains('Your feedback has been sent.');
      cy.location('pathname').should('equal', '/eop/certificate');

      cy.visit('/settings/goal');
      cy.findByLabelText(/^My goal/).type('{selectAll}200{enter}');
      cy.contains('95 of 200 points');
      // Typing scrolled the tabs half under the header, where axe measures only what shows.
      cy.scrollTo('top', { ensureScrollable: false });
      checkAccessibility();
    });
  }
});
