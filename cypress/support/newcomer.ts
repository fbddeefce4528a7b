import { PASSWORD } from './api';
import { dialog, fill, press, pressButton } from './controls';
import { mainLink } from './navigation';
import { arriveAt, checkAccessibility } from './screens';
import { finishCanvas, passQuiz } from './studio';

/** From the account step, once it has a name and an address. */
export function finishRegistering() {
  fill('Password', PASSWORD);
  fill('Retype password', `${PASSWORD}{enter}`);
  cy.findByLabelText(/I accept/).check();
  cy.findByLabelText(/leaderboard/i).check();
  arriveAt('Join Brushwork');
  pressButton('Register');
}

/** From the welcome page, as Ada Byron. */
export function register() {
  arriveAt('Small daily things');
  press('Register');
  arriveAt('Your account');
  fill('First name', 'Ada');
  fill('Last name', 'Byron');
  fill('Email', 'ada@example.com');
  finishRegistering();
}

export function onboard() {
  for (const title of ['Welcome, Ada', 'Small habits paint a picture']) {
    arriveAt(title);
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

export function chooseFirstPicture() {
  press('Choose a picture');
  dialog().contains('label', 'Mirror Lake').click();
  finishCanvas('Impressionist');
}

export function logFirstActivity() {
  mainLink('Logging').click();
  arriveAt('Add to my list');
  cy.get('main li a[href*="activity="]').first().click();
  passQuiz();
  checkAccessibility();
  press('Better');
}
