import { dialog, press } from './controls';
import { checkAccessibility } from './screens';

/** A new painting may wait behind the demo's, and each segment then takes its time. */
export const PAINTING = { timeout: 90_000 };

export const revealed = (count: number) =>
  cy.get(`[data-testid="painting-reveal"][data-revealed="${count}"]`, PAINTING);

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
  dialog().find('form label').eq(index).click();
  press('Check answer');
  const passed = 'h3:contains("Quiz passed")';
  dialog()
    .find(`${passed}, form label:eq(${index}):contains("Incorrect")`)
    .then((verdict) => {
      if (verdict.is(passed)) return;
      dialog().find('form [role="alert"]').should('not.be.empty');
      passQuiz(index + 1);
    });
}
