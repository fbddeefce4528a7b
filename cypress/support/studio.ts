import { checkAccessibility } from './screens';

/** A new painting may wait behind the demo's, and each segment then takes its time. */
export const PAINTING = { timeout: 90_000 };

export const revealed = (count: number) =>
  cy.get(`[data-testid="painting-reveal"][data-revealed="${count}"]`, PAINTING);
export const dialog = () => cy.get('dialog[open]');
export const press = (name: string | RegExp) =>
  cy.contains('button:visible, a:visible', name).click();

export function finishCanvas(style: string) {
  press('Next: Style');
  dialog().contains('label', style).click();
  checkAccessibility();
  press('Next: Frame');
  dialog().contains('label', 'Walnut').click();
  press('Start painting');
}

/** Tries the answers in turn, as tries are free, until one is right. */
export function passQuiz(index = 0) {
  if (index === 0) cy.intercept('POST', '**/check_answer').as('answer');
  dialog().find('form label').eq(index).click();
  press('Check answer');
  cy.wait('@answer').then(({ response }) => {
    if (response?.statusCode === 200) return;
    dialog().contains(response?.body.errors[0]);
    dialog().find('form label').eq(index).should('contain', 'Incorrect');
    passQuiz(index + 1);
  });
}
