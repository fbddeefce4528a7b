import { Client, DASHBOARD } from './client';
import { createProgram, createStaff } from './program';

export const pathOf = (address: string) => address.replace(/^https?:\/\/[^/]+/, '');

/** A program, and a Master on the dashboard who can set up its organisation's sign-on. */
export async function createSignOnProgram(fixture = {}) {
  const program = await createProgram(fixture);
  const masterEmail = await createStaff('Master', program);
  const master = await new Client(DASHBOARD).signIn(masterEmail);
  const setup = `/api/organizations/${program.promotion.organization.id}/sso`;
  const { addresses } = (await master.get(setup)).data;
  return { ...program, master, masterEmail, setup, addresses };
}

export async function start(browser: Client, redirect = '/') {
  return (await browser.post('/api/sso/start', { redirect })).data.url as string;
}

export const finish = (browser: Client, address: string) =>
  browser.post('/api/sso/finish', { ticket: new URL(address).hash.slice(1) });

export const problemIn = (address: string) => new URL(address).searchParams.get('problem');

export const join = (browser: Client, form = {}) =>
  browser.post('/api/sso/registration', {
    email: 'typed@example.com',
    profile: { first_name: 'Typed', last_name: 'Name' },
    accepts_terms: true,
    ...form,
  });

/** A browser's dealings with one provider: it keeps cookies, and follows redirects within it. */
export function providerVisitor(origin: string) {
  const cookies = new Map<string, string>();

  return async function visit(address: string, form?: Record<string, string>) {
    const url = new URL(address, origin);
    if (url.origin !== origin) return { url: url.href, html: '' };
    const response = await fetch(url, {
      method: form ? 'POST' : 'GET',
      body: form && new URLSearchParams(form),
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      redirect: 'manual',
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      cookies.set(name, value);
    }
    const html = await response.text();
    const next = response.headers.get('location');
    return next ? visit(next) : { url: url.href, html };
  };
}
