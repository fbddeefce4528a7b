import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import type { Client } from './client';
import { site } from './site';

/** Opens a real socket with a client's cookies, and collects what it is sent. */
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

  const events: { name: string; payload: unknown }[] = [];
  socket.on('event', (name, payload) => events.push({ name, payload }));
  await new Promise<void>((resolve, reject) =>
    socket.on('connect', resolve).on('connect_error', reject),
  );
  return { socket, events };
}
