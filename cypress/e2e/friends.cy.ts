import { signIn } from '../support/api';
import { visitWithConnection } from '../support/connection';
import { startProgram } from '../support/program';
import { checkAccessibility } from '../support/screens';
import { secondPerson } from '../support/second-person';

const bob = secondPerson('bob');

/** Ann is in the browser, and Bob on the API. Yields their ids. */
function meet() {
  return startProgram({ users: [{ name: 'ann' }, { name: 'bob' }] }).then(({ users }) => {
    signIn('ann');
    bob.arrives();
    return cy.wrap({ annId: users[0]?.id, bobId: users[1]?.id });
  });
}

const box = () => cy.findByRole('textbox', { name: 'Write a message' });

function expectThread(...texts: string[]) {
  cy.get('[role="log"]').should((log) => {
    expect(
      log
        .find('p[dir]')
        .toArray()
        .map(({ textContent }) => textContent),
    ).to.deep.equal(texts);
    expect(log.text()).not.to.match(/Sending|Sent|Not sent/);
  });
}

describe('friends and messages', () => {
  it('a request arrives live, is accepted, and ends with a block', () => {
    meet().then(({ annId }) => {
      visitWithConnection('/profile/friends/all');
      cy.contains('No friends yet');
      bob.calls('POST', '/api/friendships', { friendee_id: annId, message: '<b>Hello</b>' });
      cy.contains('would like to be your friend');
      cy.findByRole('list', { name: 'Incoming requests' }).should('contain', '<b>Hello</b>');
      checkAccessibility();

      cy.findByRole('button', { name: /^Accept Bob/ }).click();
      bob.hears('notification.received').its('title').should('equal', 'Request accepted');
      cy.findByRole('list', { name: 'Your friends' })
        .findByRole('button', { name: /^Options/ })
        .click();
      cy.findByRole('button', { name: 'Block' }).click();
      cy.findByRole('dialog', { name: /^Block Bob/ })
        .findByRole('button', { name: 'Block' })
        .click();
      bob.hears('blocks.changed');
      bob
        .tries('POST', '/api/conversations', { members: [annId], message: { content: 'Hi' } })
        .its('status')
        .should('equal', 403);
      cy.contains('You have blocked Bob.');
    });
  });

  it('messages come once and in order, across a dropped connection and a lost answer', () => {
    meet().then(({ annId, bobId }) => {
      const bobSays = (content: string) =>
        bob.calls('POST', '/api/conversations', { members: [annId], message: { content } });
      const connection = visitWithConnection(`/messages?recipient=${bobId}`);
      box().type('m1{enter}');
      bob.hears('conversation.changed');
      cy.location('search').should('contain', 'conversation=');
      expectThread('m1');

      connection.drop();
      bobSays('m2');
      connection.restore();
      bobSays('m3');
      expectThread('m1', 'm2', 'm3');

      // The first attempt never reaches the server. The second does, but its answer is lost.
      const oneSend = { method: 'POST', url: '/api/conversations/*/messages', times: 1 };
      connection.drop();
      cy.intercept(oneSend, { statusCode: 502, body: {} });
      box().type('m4{enter}');
      cy.contains('Not sent.');
      checkAccessibility();
      cy.intercept(oneSend, (request) => request.continue((answer) => answer.send(502, {}))).as(
        'lost',
      );
      cy.findByRole('log').findByRole('button', { name: 'Retry' }).click();
      cy.wait('@lost');
      connection.restore();
      expectThread('m1', 'm2', 'm3', 'm4');
      bob.calls('GET', '/api/session').its('counters.messages').should('equal', 2);

      cy.findByRole('link', { name: 'All messages' }).click();
      bobSays('m5');
      cy.get('header a[href="/messages"]:visible').should('contain', '1 new');

      bob.calls('POST', '/api/blocks', { user_id: annId });
      cy.findByRole('list', { name: 'Conversations' })
        .should('contain', 'You: m4')
        .find('a')
        .click();
      box().type('m6{enter}');
      cy.contains("You can't message Bob");
      box().should('have.value', 'm6').clear();
    });
  });
});
