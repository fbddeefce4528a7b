/** A link in the header on a desktop, or in the bottom bar on a phone. */
export function mainLink(name: string) {
  return cy.contains('header nav a:visible, nav[aria-label="Main"] a:visible', name);
}

/** Opens the account menu, and yields one of its entries. */
export function accountItem(name: string) {
  cy.contains('button', 'Account menu').click();
  return cy.get('nav[aria-label="Account"]').contains('a, button', name);
}
