import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A way to the site that can be cut. A browser's offline mode may not reach its service worker. */
export async function openLine(sitePort: number) {
  const sockets = new Set<Socket>();
  const logsSent: string[] = [];
  let isCut = false;

  const server = createServer((browser) => {
    if (isCut) return void browser.destroy();
    const site = connect(sitePort, '127.0.0.1');
    browser.on('data', (bytes) =>
      logsSent.push(...(/^PUT \/api\/entries\S+/.exec(String(bytes)) ?? [])),
    );
    browser.pipe(site).pipe(browser);
    for (const socket of [browser, site]) {
      sockets.add(socket);
      socket.on('error', () => undefined);
      socket.on('close', () => [browser, site].map((end) => sockets.delete(end.destroy())));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    port: (server.address() as AddressInfo).port,
    logsSent,
    cut,
    mend() {
      isCut = false;
    },
    close() {
      cut();
      server.close();
    },
  };
}
