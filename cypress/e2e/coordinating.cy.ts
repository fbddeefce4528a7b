import type { Registry } from '../../contracts/src/remote';
import { api, mailedPath, signIn } from '../support/api';
import { dialog, heading, press, pressButton } from '../support/controls';
import { DASHBOARD } from '../support/hosts';
import { accountItem, mainLink } from '../support/navigation';
import { startProgram, startProgramFromDashboard } from '../support/program';
import { arriveAt, checkAccessibility } from '../support/screens';
import { revealed } from '../support/studio';

type Steps = typeof import('../support/second-origin');

const ROSTER = `Staff list, from payroll;;;
Employee ID;Last name;First name;E-mail
00123;Byron;Ada;ada@example.com
00124;Müller;Jörg;joerg@example.com
`;

const tab = (name: string) => cy.contains('nav[aria-label="Dashboard"] a', name);
const row = (text: string) => cy.contains('main tbody tr', text);
const tally = (name: string) => cy.contains('dt', name).next();

function enterDashboard(name: string, site: string) {
  signIn(name, site);
  api('POST', '/api/session_links', {}, site).then(({ url }) => {
    const { pathname, hash } = new URL(url);
    cy.visit(pathname + hash);
  });
  arriveAt('Stats');
}

function uploadRoster() {
  tab('Eligibility').click();
  press('Upload a roster');
  arriveAt('Eligibility Files');
  cy.findByLabelText('Roster file').selectFile({
    contents: Cypress.Buffer.from(ROSTER),
    fileName: 'staff.csv',
  });

  arriveAt('What would change');
  tally('To add').should('have.text', '2');
  row('00124').should('contain', 'Müller');
  pressButton('Process');
  cy.contains('The file has been processed.');
  tally('Added').should('have.text', '2');
  press('See the roster');
  row('00123').should('contain', 'Not yet');
  arriveAt('Eligibility');
}

function inviteRoster() {
  press('Invite those not yet registered');
  arriveAt('Invite the roster');
  press('Preview and send');
  dialog().should('contain', 'You are invited to Brushwork');
  checkAccessibility();
  dialog().contains('button', 'Send').click();
  row('Not yet registered').should('contain', 'Sent').children().should('contain', '2');
}

function acceptInvitation(site: string) {
  mailedPath('ada@example.com', site).then((path) => {
    cy.origin(site, { args: path }, (invitation) => {
      const steps: Steps = Cypress.require('../support/second-origin');
      cy.visit(invitation);
      steps.declineAnalytics();
      steps.press('Register');
      steps.fill('Employee ID', '00123');
      steps.fill('Email', 'ada@example.com{enter}');
      cy.findByLabelText('Last name').should('have.value', 'Byron');
      steps.finishRegistering();
      steps.heading('Welcome, Ada');
    });
  });
}

/** Yields the rows of the report's download, whose cells hold no commas. */
function downloadCsv() {
  cy.intercept('POST', '**/export').as('export');
  press('Download CSV');
  return cy
    .wait('@export')
    .then(({ response }) => {
      const [, name] =
        /filename="?([^";]+)/.exec(`${response?.headers['content-disposition']}`) ?? [];
      return cy.readFile(`${Cypress.config('downloadsFolder')}/${name}`);
    })
    .then((text: string) =>
      text
        .trim()
        .split('\r\n')
        .map((line) => line.split(',')),
    );
}

describe('a coordinator', { viewportWidth: 1280, viewportHeight: 800 }, () => {
  it('uploads a roster, invites it, and finds who registered in a report and its CSV', () => {
    startProgramFromDashboard({
      flags: { is_eligibility_displayed: true, is_verification_enabled: true },
      users: [{ name: 'cora', role: 'Coordinator' }],
    }).then(({ origin }) => {
      enterDashboard('cora', origin);
      uploadRoster();
      inviteRoster();
      acceptInvitation(origin);
    });

    cy.visit('/coordinator/dashboard/reports');
    arriveAt('Reports');
    cy.findByRole('link', { name: 'Open: Registered participants' }).click();
    row('ada@example.com').should('contain', '00123');
    arriveAt('Registered participants');

    downloadCsv().then(([headings, ...people]) => {
      expect(headings?.slice(0, 4)).to.deep.equal([
        'First Name',
        'Last Name',
        'Email',
        'Employee ID',
      ]);
      expect(people.map((cells) => cells.slice(0, 4))).to.have.deep.members([
        // As a formula, or a spreadsheet would drop the zeros.
        ['Ada', 'Byron', 'ada@example.com', '"=""00123"""'],
        ['Cora', 'Tester', 'cora@example.com', ''],
      ]);
    });
  });

  it("goes through all five remotes, of which the promotion's host has only four", () => {
    startProgram({
      day: 3,
      competition: { team_size_min: 1, teams: [{ name: 'Umber', members: ['cora'] }] },
      users: [{ name: 'cora', role: 'Coordinator', picture: true, quizzes: 1 }],
    })
      .its('promotion.name')
      .as('promotion', { type: 'static' });
    signIn('cora');

    cy.request<Registry>('/registry.json').then(({ body: { remotes } }) => {
      const names = remotes.map(({ name }) => name);
      expect(names)
        .to.include.members(['studio', 'library', 'social', 'teams'])
        .and.not.include('admin');
    });
    cy.request<Registry>(`${DASHBOARD}/registry.json`).then(({ body: { remotes } }) => {
      const [{ entry }] = remotes.filter(({ name }) => name === 'admin');
      cy.request(DASHBOARD + entry)
        .its('status')
        .should('equal', 200);
      cy.request({ url: entry, failOnStatusCode: false }).its('status').should('equal', 404);
    });

    cy.visit('/home');
    revealed(1);
    mainLink('Library').click();
    heading("Today's Recipe");
    mainLink('Wall').click();
    cy.findByLabelText('Write a post');
    mainLink('Team 400').click();
    cy.contains('main', 'Umber');
    accountItem('Dashboard').click();

    cy.get<string>('@promotion').then((args) => {
      cy.origin(DASHBOARD, { args }, (promotion) => {
        cy.contains('main h1', 'Stats');
        cy.contains('main', promotion);
        cy.contains('nav[aria-label="Dashboard"] a', 'Teams').click();
        cy.contains('main tbody tr', 'Umber');
      });
    });
  });
});
