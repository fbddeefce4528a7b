import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { fastify } from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { limitSendingTime } from './sending-time';

test.for([
  { bytes: 100, seconds: 120 },
  { bytes: 200_000_000, seconds: 1720 },
])('a body of $bytes bytes may take $seconds s to arrive', async ({ bytes, seconds }) => {
  const app = fastify({ bodyLimit: bytes, forceCloseConnections: true });
  limitSendingTime(app);
  const arrived = new Promise<IncomingMessage>((resolve) =>
    app.addHook('onRequest', async ({ raw }) => resolve(raw)),
  );
  app.post('/', async () => 'Done');
  const { port } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    return app.close();
  });

  connect(Number(port), '127.0.0.1')
    .on('error', () => {})
    .write(
      `POST / HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: ${bytes}\r\n\r\n`,
    );
  const request = await arrived;
  vi.advanceTimersByTime((seconds - 1) * 1000);
  expect(request.destroyed).toBe(false);
  vi.advanceTimersByTime(2000);
  expect(request.destroyed).toBe(true);
});
