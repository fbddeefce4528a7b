// Reads only and signs nobody in, so it is safe on any promotion's site.
const site: string = Cypress.env('site');

describe('a running site', () => {
  it('is healthy', () => {
    cy.request(`${site}/healthz`).its('status').should('equal', 200);
    cy.request(`${site}/readyz`).its('status').should('equal', 200);
    cy.request(`${site}/api/openapi.json`)
      .its('body.paths')
      .should('have.property', '/api/authenticate');
  });

  it('shows its welcome page', () => {
    cy.visit(`${site}/welcome`);
    cy.get('main h1').should('be.visible');
    cy.get('main button').should('exist');
  });

  it("serves every remote's entry with the hash that its registry gives", () => {
    cy.request(`${site}/registry.json`).then(({ body: { remotes } }) => {
      expect(remotes).to.have.length.above(0);
      for (const { name, entry, integrity } of remotes) {
        cy.request({ url: new URL(entry, site).href, encoding: 'base64' }).then(({ body }) => {
          const [algorithm] = integrity.split('-');
          cy.task('digest', { algorithm, base64: body }).should((hash) => {
            expect(`${algorithm}-${hash}`, name).to.equal(integrity);
          });
        });
      }
    });
  });
});
