// The entry of the child process that paints. It takes one request at a time from the server.
import { type PaintRequest, paint } from '../painter/paint';
import type { PaintMessage } from './paint-messages';

function send(message: PaintMessage): void {
  if (process.connected) process.send?.(message);
}

process.on('message', async (request: PaintRequest) => {
  try {
    const result = await paint(request, (fraction) => send({ type: 'progress', fraction }));
    send({ type: 'done', result });
  } catch (error) {
    send({ type: 'failed', reason: String(error) });
  }
});

// Ctrl-C reaches this process too, but the server waits for the painting in hand before it stops.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());
