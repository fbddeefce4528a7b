export const fill = (label: string, text: string) =>
  cy.findByLabelText(label).clear().type(text, { delay: 0 });

/** Presses the button or link that shows this text. */
export const press = (text: string | RegExp) =>
  cy.contains('button:visible, a:visible', text).click();

/** Presses the button that has exactly this accessible name. */
export const pressButton = (name: string) => cy.findByRole('button', { name }).click();

export const dialog = () => cy.get('dialog[open]');

export const heading = (text: string) => cy.contains('main h1, main h2', text);
