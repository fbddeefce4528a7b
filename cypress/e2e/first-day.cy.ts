import { dialog } from '../support/controls';
import { mainLink } from '../support/navigation';
import { chooseFirstPicture, logFirstActivity, onboard, register } from '../support/newcomer';
import { startProgram } from '../support/program';
import { arriveAt, checkAccessibility, SCREENS } from '../support/screens';
import { revealed } from '../support/studio';

describe("a participant's first day", () => {
  for (const { name, width, height } of SCREENS) {
    it(`goes from the invitation's link to the leaderboard, on ${name}`, () => {
      startProgram({ day: 1, users: [{ name: 'bob', quizzes: 1 }] });
      cy.viewport(width, height);
      cy.visit('/');
      register();
      onboard();
      chooseFirstPicture();
      revealed(0);
      logFirstActivity();

      cy.contains('[role="status"]', 'First Stroke').find('a').click();
      dialog().contains(/Earned on/);
      checkAccessibility();
      dialog().findByRole('button', { name: 'Close' }).click();

      mainLink('Leaderboard').click();
      cy.contains('main tbody tr', 'Ada Byron').children().first().should('have.text', '1');
      arriveAt('Leaderboard');
    });
  }
});
