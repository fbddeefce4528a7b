import type { InjectOptions } from 'fastify';
import { DEMO_PASSWORD } from '../src/demo/accounts';
import { site } from './site';

export const DASHBOARD = 'dashboard.localhost';

/** One browser on one host. It keeps its cookies, and sends `Origin` as a browser would. */
export class Client {
  readonly cookies: Record<string, string> = {};
  /** The signed-in user's id. */
  id = 0;

  constructor(readonly host: string) {}

  async request(method: string, url: string, payload?: unknown, headers = {}) {
    const response = await site().app.inject({
      method,
      url,
      payload,
      cookies: this.cookies,
      headers: { host: this.host, origin: `http://${this.host}`, ...headers },
    } as InjectOptions);
    for (const { name, value } of response.cookies) this.cookies[name] = value;

    const isJson = String(response.headers['content-type']).includes('json');
    const body = isJson ? response.json() : undefined;
    return {
      status: response.statusCode,
      headers: response.headers,
      bytes: response.rawPayload,
      body,
      data: body?.data,
      /** The first error message. */
      error: body?.errors?.[0],
    };
  }

  get = (url: string) => this.request('GET', url);
  post = (url: string, body?: unknown) => this.request('POST', url, body);
  put = (url: string, body?: unknown) => this.request('PUT', url, body);
  delete = (url: string, body?: unknown) => this.request('DELETE', url, body);

  upload(file: Uint8Array, { name = 'photo.png', fields = {} } = {}) {
    const form = new FormData();
    for (const [field, value] of Object.entries(fields)) form.set(field, String(value));
    form.set('file', new Blob([file]), name);
    return this.post('/api/files/upload', form);
  }

  async signIn(email: string, password = DEMO_PASSWORD) {
    const answer = await this.post('/api/authenticate', { email, password });
    if (answer.status !== 200) throw new Error(`${email} could not sign in: ${answer.error}`);
    this.id = answer.data.id;
    return this;
  }

  /** The same cookies, sent to another host. */
  on(host: string) {
    const moved = new Client(host);
    Object.assign(moved.cookies, this.cookies);
    moved.id = this.id;
    return moved;
  }
}
