import type { Registry } from '../../contracts/src/remote';
import { api, signIn } from '../support/api';
import { mainLink } from '../support/navigation';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';

/** Gives this test's promotion the library remote from a second origin, and yields its address. */
function serveLibraryElsewhere(manifestChanges = {}) {
  return cy.request<Registry>('/registry.json').then(({ body }) => {
    const [{ base }] = body.remotes.filter(({ name }) => name === 'library');
    const folder = new URL(base, Cypress.config('baseUrl') as string).href;
    return cy.task<string>('startMirror', folder).then((address) =>
      cy.request(`${folder}manifest.json`).then(({ body: manifest }) => {
        const library = { address, manifest: { ...manifest, ...manifestChanges } };
        api('PUT', '/api/demo/composition', { builds: { ...Cypress.env('composition'), library } });
        return cy.wrap(address);
      }),
    );
  });
}

const fetched = (page: Window) =>
  page.performance.getEntriesByType('resource').map(({ name }) => name);
const libraryIsShown = () => cy.contains('main h2', "Today's Recipe");
const loggingIsShown = () => cy.contains('main h2', 'My list');

const STYLES = ['display', 'color', 'background-color', 'font', 'padding', 'border-radius', 'gap'];

function stylesOnPage() {
  cy.get('main [role="status"]:contains("Loading")').should('not.exist');
  return cy.get('main :is(h1, h2, h3, p, a, li, button)').then((elements) =>
    [...elements].map((element) => {
      const computed = element.ownerDocument.defaultView?.getComputedStyle(element);
      return STYLES.map((name) => computed?.getPropertyValue(name)).join('; ');
    }),
  );
}

// On a phone the library's link is inside the account menu.
describe('loading a remote', { viewportWidth: 1280, viewportHeight: 800 }, () => {
  beforeEach(() => {
    startProgram({ users: [{ name: 'ann', picture: true, quizzes: 2 }] });
    signIn('ann');
  });

  afterEach(() => {
    cy.task('stopMirror');
  });

  it('fetches nothing of it until its link has focus, and runs it from another origin', () => {
    serveLibraryElsewhere().then((address) => {
      const fromMirror = (page: Window) => fetched(page).filter((url) => url.startsWith(address));
      cy.visit('/activities');
      loggingIsShown();
      cy.window().then((page) => expect(fromMirror(page)).to.deep.equal([]));

      mainLink('Library').focus();
      cy.window().should((page) => expect(fromMirror(page)).to.have.length.above(1));
      mainLink('Library').click();
      libraryIsShown();
    });
  });

  for (const [fault, reason] of [
    ['503', 'Its files could not be loaded.'],
    ['html', 'Its files could not be loaded.'],
    ['hang', 'It took too long to load.'],
    ['one byte', 'Its files failed an integrity check'],
  ]) {
    it(`survives the fault "${fault}", and recovers without a reload`, () => {
      serveLibraryElsewhere();
      cy.task('setMirrorFault', fault);
      cy.visit('/home');
      cy.window().then((page) => Object.assign(page, { isFirstLoad: true }));

      mainLink('Library').click();
      cy.contains('main', reason);
      if (fault === '503') {
        checkAccessibility();
        mainLink('Logging').click();
        loggingIsShown();
        mainLink('Library').click();
        cy.contains('main', reason);
      }

      cy.task('setMirrorFault', 'none');
      cy.findByRole('button', { name: 'Retry' }).click();
      libraryIsShown();
      cy.window().should('have.property', 'isFirstLoad');
    });
  }

  it('refuses one that was built for a newer host contract, and says so', () => {
    serveLibraryElsewhere({ host_contract: 999 });
    cy.visit('/library');
    cy.contains('main', 'It was built for a newer version of this site');
    mainLink('Logging').click();
    loggingIsShown();
  });

  it('gives the same styles whichever remote comes first', () => {
    const read = {
      Logging: () => loggingIsShown().then(stylesOnPage),
      Library: () => libraryIsShown().then(stylesOnPage),
    };
    cy.visit('/activities');
    read.Logging().as('loggingFirst');
    mainLink('Library').click();
    read.Library().as('librarySecond');

    cy.visit('/library');
    read.Library().then(function (styles) {
      expect(styles).to.deep.equal(this.librarySecond);
    });
    mainLink('Logging').click();
    read.Logging().then(function (styles) {
      expect(styles).to.deep.equal(this.loggingFirst);
    });
  });
});
