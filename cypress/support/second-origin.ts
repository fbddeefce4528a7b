// All that a `cy.origin` callback needs, which it gets with one `Cypress.require`.
// The page is a cross-site frame there, so its socket has no cookie and nothing arrives live.
import '@testing-library/cypress/add-commands';
import { skipAccessibilityChecks } from './screens';

skipAccessibilityChecks();

export * from './controls';
export * from './hosts';
export * from './newcomer';
