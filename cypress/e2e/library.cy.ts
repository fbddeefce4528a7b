import { api, mailTo, signIn } from '../support/api';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';

const button = (name: string) => cy.contains('button', name);
const cards = () => cy.get('main li article');

describe('the library', () => {
  beforeEach(() => {
    startProgram({ day: 25, users: [{ name: 'ann' }, { name: 'lead', role: 'Coordinator' }] });
  });

  it('finds a recipe, then rates it, keeps it and mails it', () => {
    signIn('ann');
    cy.visit('/recipes/all');
    cards().should('have.length', 20);
    button('Show more').click();
    cards().should('have.length', 40);

    cy.contains('nav a', 'Lunch').click();
    cy.findByLabelText('Search recipes').type('turkish');
    cy.location('search').should('equal', '?category=lunch&search=turkish');
    cards().should('have.length', 1).contains('Turkish Red Lentil Soup').click();

    cy.contains('h1', 'Turkish Red Lentil Soup');
    cy.intercept('POST', '/api/recipes/*/user_*').as('save');
    cy.findByLabelText('4 of 5, Great').check();
    cy.wait('@save');
    button('Favorite').click();
    cy.wait('@save');
    cy.reload();
    cy.findByLabelText('4 of 5, Great').should('be.checked');
    button('Favorite').should('have.attr', 'aria-pressed', 'true');
    checkAccessibility();
    button('Clear').click();
    cy.findByText('Rating cleared');

    button('Email').click();
    button('Send').click();
    cy.findByText('Must include at least 1 email address.');
    cy.findByLabelText(/^Email addresses/).type('kim@example.com, lee@example.com{enter}');
    cy.findByText('Email sent successfully.');
    mailTo('lee@example.com').its('0.subject').should('contain', 'Turkish Red Lentil Soup');

    cy.contains('a', 'All Recipes').click();
    cy.contains('nav a', 'Favorites').click();
    cards().should('have.length', 1).and('contain', 'Turkish Red Lentil Soup');
  });

  it("lets a visitor read the day's tip, but not tomorrow's, and ask for help", () => {
    cy.visit('/tips/today');
    cy.contains('hgroup', 'Day 25');
    cy.contains('main a', 'Log in');
    button('Favorite').should('not.exist');
    api('GET', '/api/tips/daily').then(({ id }) => cy.visit(`/tip/${id + 1}`));
    cy.findByText('Tip could not be found');

    cy.contains('footer a', 'Help').click();
    cy.findByLabelText('Search questions').type('WORK NIGHTS');
    cy.get('details').should('have.length', 1).and('have.attr', 'open');

    cy.contains('a', 'Contact Us').click();
    button('Send message').click();
    cy.get('[aria-invalid="true"]').should('have.length', 5);
    checkAccessibility();
    cy.findByLabelText(/^First name/).type('Sam');
    cy.findByLabelText(/^Last name/).type('Reed');
    cy.findByLabelText(/^Organization/).type('Stores');
    cy.findByLabelText(/^Email/).type('sam@example.com');
    cy.findByLabelText('Message').type('Can I join late?');

    cy.intercept({ url: '/api/contact_requests', times: 1 }, { statusCode: 500 });
    button('Send message').click();
    cy.findByText('Could not send message.');
    button('Send message').click();
    cy.contains('dialog', 'Submitted').should('contain', 'Thank you. Message sent successfully.');
    mailTo('lead@example.com').its('0.text').should('contain', 'Can I join late?');
  });
});
