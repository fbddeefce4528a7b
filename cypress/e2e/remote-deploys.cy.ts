import type { Registry } from '../../contracts/src/remote';
import { signIn } from '../support/api';
import { accountItem } from '../support/navigation';
import { startProgram } from '../support/program';

const deploy = (edition: string, ...names: string[]) => cy.task('deployProbes', { names, edition });
const registry = () => cy.request<Registry>('/registry.json').its('body');
const openLaterScreen = () => accountItem('/probe-one-later').click();
const REFRESH_OFFER = 'A new version is ready.';

describe('a remote that deploys alone', () => {
  beforeEach(() => {
    startProgram({ users: [{ name: 'ann' }] });
    signIn('ann');
  });

  afterEach(() => {
    cy.task('removeProbes');
  });

  it("joins the menu with the shell's files unchanged, while another team publishes too", () => {
    registry().then((before) => {
      deploy('first edition', 'probe-one', 'probe-two');
      registry().should((after) => {
        expect(after.shell).to.deep.equal(before.shell);
        expect(after.remotes.map(({ name }) => name)).to.include.members([
          'probe-one',
          'probe-two',
        ]);
      });
    });

    cy.visit('/home');
    accountItem('Probe One').click();
    cy.contains('main', 'Hello, Ann.');

    cy.log('**A remote that throws costs its own area, and Retry recovers it**');
    cy.window().then((page) => page.sessionStorage.setItem('probe', 'throw'));
    openLaterScreen();
    cy.contains('main', 'It ran into an error while it was being shown.');
    cy.window().then((page) => page.sessionStorage.removeItem('probe'));
    cy.findByRole('button', { name: 'Retry' }).click();
    cy.contains('h1', 'Later screen, first edition');
    cy.task('remotesCommand', ['failures', 'probe-one']).should('contain', 'render');
  });

  it('leaves an open tab working across a deploy and a rollback', () => {
    deploy('first edition', 'probe-one');
    cy.visit('/probe-one');
    cy.contains('main', 'Hello, Ann.');

    deploy('second edition', 'probe-one');
    cy.contains(REFRESH_OFFER);
    openLaterScreen();
    cy.contains('h1', 'Later screen, first edition');
    cy.findByRole('button', { name: 'Refresh' }).click();
    cy.contains('h1', 'Later screen, second edition');
    cy.contains(REFRESH_OFFER).should('not.exist');

    cy.task('remotesCommand', ['rollback', 'probe-one']);
    cy.contains(REFRESH_OFFER);
    accountItem('Probe One').click();
    cy.contains('main', 'Hello, Ann.');
    openLaterScreen();
    cy.contains('h1', 'Later screen, second edition');
    cy.findByRole('button', { name: 'Refresh' }).click();
    cy.contains('h1', 'Later screen, first edition');
  });
});
