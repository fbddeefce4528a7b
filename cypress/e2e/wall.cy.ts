import { api, signIn } from '../support/api';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';
import { secondPerson } from '../support/second-person';

const users = [{ name: 'ann' }, { name: 'bob' }];

/** A hint sent before the socket is connected would be caught up on, not queued. */
function visitLive(path: string) {
  cy.intercept('/registry.json*').as('connected');
  cy.visit(path);
  cy.wait('@connected');
}

describe('the wall', () => {
  it('keeps a post that fails, and makes it once when it is sent again', () => {
    startProgram({ users });
    signIn('ann');
    cy.visit('/wall/all');

    cy.findByRole('button', { name: 'Post' }).click();
    cy.contains('Oops, you need to write something before you post.');

    // The server saves the first try, but its answer is lost.
    cy.intercept({ method: 'POST', pathname: '/api/posts', times: 1 }, (request) =>
      request.continue((response) => response.send(502, {})),
    );
    cy.findByLabelText('Write a post').type('A **long** walk{enter}<script>');
    cy.contains('Oops, you need to write something').should('not.exist');
    cy.findByRole('button', { name: 'Post' }).click();
    cy.contains('Oops, there was a problem saving your post.');
    cy.findByLabelText('Write a post').should('contain.value', 'walk');

    cy.findByRole('button', { name: 'Post' }).click();
    cy.findByLabelText('Write a post').should('have.value', '');
    cy.get('article').should('contain', '<script>').contains('strong', 'long');
    api('GET', '/api/posts').should('have.length', 1);
    checkAccessibility();
  });

  it("holds a second person's post and comment until they are asked for", () => {
    const bob = secondPerson('bob');
    startProgram({ users });
    signIn('ann');
    bob.arrives();
    api('POST', '/api/posts', { content: 'Who is walking today?' }).then(({ id }) => {
      visitLive('/wall/all');
      cy.contains('article', 'Who is walking today?');
      bob.calls('POST', '/api/posts', { content: 'Count me in', parent_post_id: id });
      bob.calls('POST', '/api/likes', { likeable_id: id });
    });

    cy.contains('article', /Bob \w+ likes this/).should('not.contain', 'Count me in');
    cy.findByRole('button', { name: 'Show 1 new comment' }).click();
    cy.contains('article li', 'Count me in');

    bob.calls('POST', '/api/posts', { content: 'Lovely out there' });
    cy.findByRole('button', { name: 'Show 1 new post' }).as('show');
    cy.get('article').should('have.length', 1);
    cy.get('@show').click();
    cy.get('article').first().should('contain', 'Lovely out there');
  });

  it('leaves a gallery item working while the social remote is down', () => {
    startProgram({ users: [{ name: 'ann', quizzes: 2, logs: 9 }] });
    signIn('ann');
    let isDown = true;
    cy.intercept('/remotes/social/**', (request) => {
      if (isDown) request.reply(503);
    });
    api('GET', '/api/works?completed=true').then(([{ id }]) => {
      api('PUT', `/api/works/${id}`, { title: 'Dawn', public_gallery: true });
      cy.visit(`/art-gallery/all?work=${id}`);
    });

    cy.findByRole('dialog', { name: 'Dawn' }).within(() => {
      cy.contains("This part isn't available.");
      cy.findByRole('button', { name: 'View original' }).click();
      cy.findByRole('img', { name: 'The original picture' });

      cy.then(() => {
        isDown = false;
      });
      cy.findByRole('button', { name: 'Retry' }).click();
      cy.findByLabelText('Write a comment').type('Back again');
      cy.findByRole('button', { name: 'Post comment' }).click();
      cy.contains('li', 'Back again');
    });
  });
});
