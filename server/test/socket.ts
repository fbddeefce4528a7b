import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { push } from '../src/platform/realtime';
import type { Client } from './client';
import { site } from './site';

/** Opens a real socket with a client's cookies, and collects what it is sent from then on. */
export async function listen(client: Client, origin = `http://${client.host}`) {
  const cookie = Object.entries(client.cookies)
    .map(([name, value]) => `${name}=${value}`)
    .join('; ');
  const socket = io(`http://127.0.0.1:${site().port}`, {
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    extraHeaders: { host: client.host, origin, cookie },
  });
  onTestFinished(() => void socket.close());

  await new Promise<void>((resolve, reject) =>
    socket.on('connect', resolve).on('connect_error', reject),
  );

  // On PostgreSQL, events of earlier calls may still be on their way. They keep their order,
  // so everything after a marker is new.
  const marker = `marker-${socket.id}`;
  const events: { name: string; payload: unknown }[] = [];
  await new Promise<void>((resolve) => {
    let isNew = false;
    socket.on('event', (name, payload) => {
      if (isNew) events.push({ name, payload });
      else if (payload.name === marker) {
        isNew = true;
        resolve();
      }
    });
    push(String(socket.id), 'registry.changed', { name: marker });
  });
  return { socket, events };
}
