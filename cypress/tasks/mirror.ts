import { once } from 'node:events';
import http, { type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export type Fault = 'none' | '503' | 'hang' | 'html' | 'one byte';

let server: Server | undefined;
let fault: Fault = 'none';

function fetchFromSite(address: string): Promise<IncomingMessage> {
  const url = new URL(address);
  const local = url.hostname.endsWith('localhost') && { hostname: '127.0.0.1' };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .get(url, { ...local, headers: { host: url.host } }, resolve)
      .on('error', reject);
  });
}

async function answer(folder: string, path: string, response: ServerResponse): Promise<void> {
  response.setHeader('access-control-allow-origin', '*');
  if (fault === 'hang') return;
  if (fault === '503') return void response.writeHead(503).end();
  if (fault === 'html') {
    return void response
      .writeHead(200, { 'content-type': 'text/html' })
      .end('<h1>Sign in to the Wi-Fi</h1>');
  }
  const original = await fetchFromSite(folder + path.slice(1));
  const bytes = await buffer(original);
  if (fault === 'one byte' && path.endsWith('.js')) bytes.write(' ', bytes.length - 1);
  response
    .writeHead(original.statusCode ?? 502, { 'content-type': original.headers['content-type'] })
    .end(bytes);
}

/** Serves one of the site's builds from a second origin, and fails in the way it is told to. */
export const mirrorTasks = {
  async startMirror(folder: string): Promise<string> {
    mirrorTasks.stopMirror();
    server = http.createServer((request, response) => {
      answer(folder, request.url ?? '/', response).catch(() => response.destroy());
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  },

  setMirrorFault(next: Fault): null {
    fault = next;
    return null;
  },

  stopMirror(): null {
    server?.close().closeAllConnections();
    server = undefined;
    fault = 'none';
    return null;
  },
};
