import { TOTP } from 'otpauth';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { tokensMailedTo } from '../../test/mail';
import { createProgram } from '../../test/program';
import { createSignOnProgram, logIn, me, wait } from '../../test/sign-on';
import { useSite } from '../../test/site';
import { DEMO_PASSWORD } from '../demo/accounts';

useSite();
afterEach(() => vi.useRealTimers());

describe('a second factor', () => {
  const proof = { current_password: DEMO_PASSWORD };

  async function enrolled(name: string) {
    const program = await createSignOnProgram({ users: [{ name, role: 'Coordinator' }] });
    const browser = program.people[name];
    const email = `${name}@example.com`;
    const earlier = await new Client(DASHBOARD).signIn(email);
    const { secret } = (await browser.post('/api/second_factor', proof)).data;
    const app = new TOTP({ secret });
    const confirm = (code: string) => browser.post('/api/second_factor/confirm', { code });
    expect((await confirm('12345')).status).toBe(422);
    expect((await logIn(program.host, email)).status).toBe(200);
    const { recovery_codes } = (await confirm(app.generate())).data;
    expect(await me(earlier)).toBeUndefined();
    return { ...program, browser, email, app, recovery_codes };
  }

  test('is asked for on every host and after a reset, and each code works once', async () => {
    const { host, email, app, recovery_codes, visitor } = await enrolled('dee');
    for (const place of [host, DASHBOARD]) {
      const { status, body, headers } = await logIn(place, email);
      expect([status, Object.keys(body.fields), headers['set-cookie']]).toEqual([
        401,
        ['code'],
        undefined,
      ]);
    }
    wait(1);
    for (const code of [app.generate(), recovery_codes[0].toLowerCase()]) {
      const both = await Promise.all(
        [host, DASHBOARD].map((place) => logIn(place, email, { code })),
      );
      expect(both.map(({ status }) => status).sort()).toEqual([200, 401]);
    }

    const password = 'Fresh-coat-2';
    await visitor.post('/api/users/forgot', { email });
    const [thing] = await tokensMailedTo(visitor, email, 'reset_password');
    await visitor.put('/api/users/password_reset', { thing, password });
    expect((await logIn(host, email, { password })).body.fields.code).toBeDefined();
  });

  test('takes five guesses, and then only a Master can help at once', async () => {
    const { host, email, recovery_codes, master, browser } = await enrolled('eve');
    for (let guess = 0; guess < 5; guess += 1) await logIn(host, email, { code: 'wrong' });
    expect((await logIn(DASHBOARD, email, { code: recovery_codes[0] })).status).toBe(429);

    expect((await master.delete(`/api/users/${master.id}/second_factor`)).status).toBe(409);
    expect((await master.delete(`/api/users/${browser.id}/second_factor`)).status).toBe(200);
    expect(await me(browser)).toBeUndefined();
    expect((await logIn(host, email)).status).toBe(200);
  });

  test('follows the choice among accounts, and is changed only with the password', async () => {
    const { email, browser, recovery_codes } = await enrolled('fay');
    const other = await createProgram({ users: [{ name: 'fay', role: 'Coordinator' }] });
    const { body, headers } = await logIn(DASHBOARD, email);
    expect([body.data, body.meta.accounts.length, headers['set-cookie']]).toEqual([
      null,
      2,
      undefined,
    ]);
    expect((await logIn(DASHBOARD, email, { account_id: other.people.fay.id })).status).toBe(200);

    const chosen = (code?: string) => logIn(DASHBOARD, email, { account_id: browser.id, code });
    const fresh = (await browser.post('/api/second_factor/recovery_codes', proof)).data;
    expect((await chosen(recovery_codes[0])).status).toBe(401);
    expect((await chosen(fresh.recovery_codes[0])).status).toBe(200);

    expect((await browser.post('/api/second_factor', proof)).status).toBe(409);
    expect((await browser.delete('/api/second_factor', { current_password: 'no' })).status).toBe(
      422,
    );
    expect((await chosen()).status).toBe(401);
    await browser.delete('/api/second_factor', proof);
    expect((await chosen()).status).toBe(200);
  });
});
