import { PASSWORD } from '../support/api';
import { mainLink } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility, SCREENS } from '../support/screens';
import { dialog, finishCanvas, passQuiz, press, revealed } from '../support/studio';

const fill = (label: string, text: string) => cy.findByLabelText(label).type(text, { delay: 0 });

/** Waits for a screen, and checks it from the top, where the header covers nothing. */
function arriveAt(heading: string) {
  cy.contains('main h1, main h2', heading);
  cy.scrollTo('top', { ensureScrollable: false });
  checkAccessibility();
}

function register() {
  cy.visit('/');
  arriveAt('Small daily things');
  press('Register');
  arriveAt('Your account');
  fill('First name', 'Ada');
  fill('Last name', 'Byron');
  fill('Email', 'ada@example.com');
  fill('Password', PASSWORD);
  fill('Retype password', `${PASSWORD}{enter}`);
  cy.findByLabelText(/I accept/).check();
  cy.findByLabelText(/leaderboard/i).check();
  arriveAt('Join Brushwork');
  cy.findByRole('button', { name: 'Register' }).click();
}

function onboard() {
  for (const heading of ['Welcome, Ada', 'Small habits paint a picture']) {
    arriveAt(heading);
    press('Continue');
  }
  arriveAt('Well-being Check');
  press('Prefer not to answer');
  arriveAt('A minute a day');
  press('Continue');
  cy.findByLabelText(/^Gentle/).check();
  checkAccessibility();
  press('Go to the Studio');
  dialog().contains('Welcome to your Studio');
  checkAccessibility();
  press("Let's begin");
}

describe("a participant's first day", () => {
  for (const { name, width, height } of SCREENS) {
    it(`goes from the invitation's link to the leaderboard, on ${name}`, () => {
      startProgram({ day: 1, users: [{ name: 'bob', quizzes: 1 }] });
      cy.viewport(width, height);
      register();
      onboard();

      press('Choose a picture');
      dialog().contains('label', 'Mirror Lake').click();
      finishCanvas('Impressionist');
      revealed(0);

      mainLink('Logging').click();
      arriveAt('Add to my list');
      cy.get('main li a[href*="activity="]').first().click();
      passQuiz();
      checkAccessibility();
      press('Better');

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
