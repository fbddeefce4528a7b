import { api, signIn } from '../support/api';
import { dialog, press } from '../support/controls';
import { mainLink } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility, SCREENS } from '../support/screens';
import { finishCanvas, PAINTING, passQuiz, revealed } from '../support/studio';

describe('the Studio', () => {
  for (const { name, width, height } of SCREENS) {
    it(`goes from a blank canvas to a posted painting and its bonus, on ${name}`, () => {
      // 20 points finish a work here: 5 are banked, and a quiz and a log bring the rest.
      startProgram({ works_point_value: 20, users: [{ name: 'ann', quizzes: 1 }] });
      cy.viewport(width, height);
      signIn('ann');
      cy.visit('/home');

      press('Choose a picture');
      dialog().contains('label', 'Mirror Lake').click();
      checkAccessibility();
      finishCanvas('Impressionist');
      revealed(5);
      checkAccessibility();

      mainLink('Logging').click();
      cy.contains('h2', 'Add to my list').closest('section').find('li a').first().click();
      dialog().contains('Take the quiz');
      checkAccessibility();
      passQuiz();
      cy.contains(/Your 5 quiz points were added to \w+day, \w+ \d+\./);
      press('Better');
      dialog().contains('a', 'See your finished painting').click();

      cy.findByLabelText('Title', PAINTING).clear().type('Still <water>');
      cy.reload();
      cy.findByLabelText('Title', PAINTING).clear().type('Still <water>');
      checkAccessibility();
      press('Post to gallery');
      cy.contains('Finishing it earned you 10 bonus points');
      cy.get('header').contains(/30\s*Points/);

      mainLink('Art Gallery').click();
      cy.contains('main a', 'Still <water>');
      checkAccessibility();
    });
  }

  it("paints a participant's own photo, after refusing a file that isn't one", () => {
    startProgram({ users: [{ name: 'ann', quizzes: 1 }] });
    signIn('ann');
    cy.visit('/home');
    press('Choose a picture');

    const choose = (file: Cypress.FileReference) =>
      dialog().find('input[type="file"]').selectFile(file, { force: true });
    choose({ contents: Cypress.Buffer.from('Dear diary'), fileName: 'notes.txt' });
    dialog().contains('Error: Incorrect file type.');
    choose('../server/content/pictures/sunflowers.webp');
    dialog().findByLabelText('Zoom');
    finishCanvas('Watercolor');

    revealed(1);
    api('GET', '/api/studio')
      .its('works.0')
      .should('deep.include', { status: 'ready', works_image_id: null });
  });

  it('follows a log made elsewhere', () => {
    startProgram({ users: [{ name: 'ann', picture: true, quizzes: 1 }] }).then(({ promotion }) => {
      signIn('ann');
      cy.visit('/home');
      revealed(1);

      api('GET', `/api/promotions/${promotion.id}/activities?active_only=true`).then(([{ id }]) =>
        api('PUT', `/api/entries/${promotion.current_date}/activities/${id}`, { feels_value: 0 }),
      );
      // The total has no poll to fall back on, so only the socket can have brought it.
      cy.get('header').contains(/15\s*Points/);
      revealed(3);
    });
  });

  it('keeps a note, and lets a log be changed or undone on a full day', () => {
    startProgram({ day: 1, users: [{ name: 'ann', quizzes: 3, logs: 2 }] });
    signIn('ann');
    cy.visit('/activities');
    press('Add a private note');
    cy.findByLabelText(/^Note for/).type('Rain all day');
    press('Save note');
    cy.contains('Note saved.');
    cy.reload();
    cy.findByLabelText(/^Note for/).should('have.value', 'Rain all day');

    cy.contains('h2', 'My list').closest('section').find('li a').last().click();
    dialog().contains('This day is full');
    dialog().findByRole('button', { name: /close/i }).click();

    cy.get('[aria-label="Logged activities"] a').first().click();
    press('Worse');
    dialog().contains('button', 'Worse').should('have.attr', 'aria-pressed', 'true');
    press('Unlog');
    cy.get('header').contains(/25\s*Points/);
  });
});
