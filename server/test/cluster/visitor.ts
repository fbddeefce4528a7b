import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** One browser on one host, over real connections. It can be pointed at the proxy or at a node. */
export class Visitor {
  id = 0;
  cookie = '';

  constructor(
    readonly host: string,
    readonly port: number,
    /** The loopback address that it connects from. The proxy's is 127.0.0.1. */
    readonly address = '127.0.0.2',
  ) {}

  at({ port }: { port: number }) {
    return Object.assign(new Visitor(this.host, port, this.address), {
      id: this.id,
      cookie: this.cookie,
    });
  }

  private get headers() {
    return { host: this.host, origin: `http://${this.host}`, cookie: this.cookie };
  }

  /** Starts a request, and leaves it to the caller to send the body. */
  open(method: string, path: string, headers = {}) {
    const sending = request({
      host: '127.0.0.1',
      port: this.port,
      localAddress: this.address,
      agent: false,
      method,
      path,
      headers: { ...this.headers, ...headers },
    });
    const answer = once(sending, 'response').then(async ([response]) => {
      const bytes = await buffer(response);
      const isJson = response.headers['content-type']?.includes('json');
      const body = isJson ? JSON.parse(String(bytes)) : undefined;
      const { statusCode: status, headers } = response;
      return { status, headers, bytes, body, data: body?.data, error: body?.errors?.[0] };
    });
    return { sending, answer };
  }

  send(method: string, path: string, body?: unknown, headers = {}) {
    const type = { 'content-type': 'application/json' };
    const { sending, answer } = this.open(method, path, { ...type, ...headers });
    sending.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    return answer;
  }

  get = (path: string, headers = {}) => this.send('GET', path, undefined, headers);
  post = (path: string, body?: unknown, headers = {}) => this.send('POST', path, body, headers);
  put = (path: string, body?: unknown) => this.send('PUT', path, body);

  async upload(file: Buffer) {
    const form = new FormData();
    form.set('file', new Blob([file]), 'photo.png');
    const encoded = new Response(form);
    const headers = Object.fromEntries(encoded.headers);
    return this.post('/api/files/upload', Buffer.from(await encoded.arrayBuffer()), headers);
  }

  async signIn(email: string, password: string) {
    const { data, error, headers } = await this.post('/api/authenticate', { email, password });
    if (!data) throw new Error(`${email} could not sign in: ${error}`);
    this.id = data.id;
    this.cookie = headers['set-cookie'].map((cookie) => cookie.split(';')[0]).join('; ');
    return this;
  }

  /** Opens a socket, trying again as the shell does, and collects the names of its events. */
  async listen() {
    const socket = io(`http://127.0.0.1:${this.port}`, {
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
      extraHeaders: this.headers,
    });
    onTestFinished(() => void socket.off().close());
    const events: string[] = [];
    socket.on('event', (name) => events.push(name));
    socket.on('connect_error', () => setTimeout(() => socket.close().connect(), 200));
    await new Promise<void>((resolve) => socket.on('connect', resolve));
    return { socket, events };
  }
}
