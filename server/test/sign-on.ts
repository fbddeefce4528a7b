import { vi } from 'vitest';
import { DEMO_PASSWORD } from '../src/demo/accounts';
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

export const me = async (browser: Client) => (await browser.get('/api/users/me')).data;

export const logIn = (host: string, email: string, more = {}) =>
  new Client(host).post('/api/authenticate', { email, password: DEMO_PASSWORD, ...more });

export function wait(minutes: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });
}
