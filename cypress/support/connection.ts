/** Opens a page whose socket the test can cut and mend, as a network would. */
export function visitWithConnection(path: string) {
  const sockets: WebSocket[] = [];
  let isCut = false;

  cy.visit(path, {
    onBeforeLoad(page) {
      page.WebSocket = class extends page.WebSocket {
        constructor(url: string | URL, protocols?: string | string[]) {
          super(url, protocols);
          if (isCut) this.close();
          else sockets.push(this);
        }
      };
    },
  });
  const isUp = () =>
    cy
      .wrap(sockets, { log: false })
      .should((all) => expect(all.at(-1)?.readyState, 'socket').to.equal(WebSocket.OPEN));
  isUp();

  return {
    drop: () =>
      cy.then(() => {
        isCut = true;
        for (const socket of sockets) socket.close();
      }),
    restore() {
      cy.then(() => {
        isCut = false;
      });
      return isUp();
    },
  };
}
