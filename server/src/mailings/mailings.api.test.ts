import { describe, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo } from '../../test/mail';
import { createOffices, finishMailings } from '../../test/offices';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { eligibilities } from '../eligibility/tables';
import { db } from '../platform/database/database';
import { saveSubscription } from '../subscriptions/preferences';

useSite();

const subjectsTo = async (client, name) =>
  (await mailTo(client, `${name}@example.com`)).map(({ subject }) => subject);

describe('mail', () => {
  const email = (fields = {}) => ({
    email: {
      subject: 'Hello {{first_name}}',
      body: '<p>See <a href="/tips">the tips</a><script>alert(1)</script></p>',
      delivery_method: 'participants',
      ...fields,
    },
  });
  const mailings = (at) => `${at}/custom_emails/one_time_email`;

  test('filters and areas decide the count, which leaves out the unsubscribed', async () => {
    const competition = { teams: [{ name: 'Larks', members: ['ann', 'cat'] }] };
    const cast = {
      ann: { picture: true, quizzes: 2, logs: 1 },
      bob: { picture: true, quizzes: 2, logs: 18 },
    };
    const { boss, local, cat, at, east } = await createOffices({ competition }, cast);
    const count = async (sender, fields) =>
      (await sender.post(`${at}/one_time_email_recipients`, email(fields))).data?.[0].recipients;

    expect(await count(boss)).toBe(6);
    expect(await count(local)).toBe(2);
    expect(await count(boss, { filters: { location: east, team: 'none' } })).toBe(3);
    expect(await count(boss, { filters: { team: 'any' } })).toBe(2);
    for (const [activity, total] of Object.entries({ never_logged: 4, quiet: 1, active: 1 })) {
      expect(await count(boss, { filters: { activity } }), activity).toBe(total);
    }
    const typed = {
      delivery_method: 'addresses',
      recipients: 'a@b.org; CAT@example.com|a@b.org\n',
    };
    expect(await count(boss, typed)).toBe(2);
    expect(await count(local, typed)).toBeUndefined();
    await saveSubscription(cat.id, { email_unsubscribe_all: true });
    expect([await count(boss), await count(boss, typed)]).toEqual([5, 1]);

    const bad = await boss.post(mailings(at), email({ ...typed, recipients: 'a@b.org, nobody' }));
    expect(bad.error).toMatch(/^Must be a valid email address\./);
  });

  test('everyone on the roster who has not registered gets one invitation with the link', async () => {
    const { boss, ann, at, promotion } = await createOffices();
    const row = (identifier, address, more = {}) => ({
      promotion_id: promotion.id,
      identifier,
      email: address,
      first_name: `<${identifier}>`,
      ...more,
    });
    const many = Array.from({ length: 210 }, (_, n) => row(`n${n}`, `new${n}@example.com`));
    await db()
      .insert(eligibilities)
      .values([
        ...many,
        row('twice', 'new7@example.com'),
        row('no address', null),
        row('claimed', 'work@example.com', { user_id: ann.id }),
        row('unclaimed', 'bob@example.com'),
      ]);

    const invitation = email({ delivery_method: 'roster', body: '<p>Dear {{first_name}}</p>' });
    await boss.post(mailings(at), invitation);
    await boss.post(mailings(at), invitation);
    await finishMailings();

    expect((await boss.get(mailings(at))).data).toMatchObject([
      { status: 'sent', sent_count: 210 },
    ]);
    const received = await mailTo(boss, 'new7@example.com');
    expect(received).toHaveLength(1);
    expect(received[0].html).toContain('Dear &lt;n7&gt;');
    expect(received[0].text).toContain(`${promotion.subdomain}.localhost`);
    expect(received[0].text).toMatch(/\/register$/m);
    expect(await subjectsTo(boss, 'work')).toEqual([]);
  });

  test("a scheduled email can be changed until its hour comes on the promotion's clock", async () => {
    const fixture = { now: '2027-01-12T15:00:00Z', starts_on: '2027-01-04' };
    const { boss, at, setClock } = await createOffices(fixture);
    const send_at = '2027-01-12T10:10';
    const { data } = await boss.post(mailings(at), email({ send_at }));
    const dropped = (await boss.post(mailings(at), email({ send_at, subject: 'Never' }))).data;
    expect(data).toMatchObject({ status: 'queued', send_at: '2027-01-12T15:10:00.000Z' });
    const own = `${mailings(at)}/${data.id}`;
    const change = { ...email({ send_at, subject: 'Hi {{first_name}}' }), revision: data.revision };
    expect((await boss.put(own, change)).status).toBe(200);
    expect((await boss.put(own, change)).status).toBe(409);
    await boss.delete(`${mailings(at)}/${dropped.id}`);

    await setClock('2027-01-12T15:09:00Z');
    await finishMailings();
    expect(await subjectsTo(boss, 'ann')).not.toContain('Hi Ann');
    await setClock('2027-01-12T15:10:00Z');
    await finishMailings();
    const [received] = await mailTo(boss, 'ann@example.com');
    expect(received.subject).toBe('Hi Ann');
    expect(received.html).toMatch(/href="http:[^"]+\/tips"/);
    expect(received.html).not.toContain('script');
    expect(received.headers).toHaveProperty('List-Unsubscribe');
    expect(await subjectsTo(boss, 'ann')).not.toContain('Never');
    expect((await boss.delete(own)).error).toBe('This email has already been sent.');
  });

  test("a quick message stays text, and stays inside its sender's area", async () => {
    const { local, ann, cat } = await createOffices();
    const send = (recipient_id, message) =>
      local.post('/api/send_mail', { email_type: 'friend', recipient_id, message });

    expect((await send('all', '')).error).toBe('Please include a message.');
    expect((await send(cat.id, 'Hello')).status).toBe(409);
    expect((await send(ann.id, '<b>Hello</b>')).data).toEqual({ recipients: 1 });
    await finishMailings();
    expect((await mailTo(local, 'ann@example.com'))[0].html).toContain('&lt;b&gt;Hello');
  });

  test('a Master tests a template on up to ten addresses, and reads it in the outbox', async () => {
    const program = await createProgram();
    const master = await new Client(DASHBOARD).signIn(await createStaff('Master', program));
    const test = (recipients) =>
      master.post(`/api/promotions/${program.promotion.id}/test_email`, {
        key: 'welcome_main',
        recipients,
      });
    const eleven = Array.from({ length: 11 }, (_, n) => `t${n}@example.com`).join();

    expect((await test('')).error).toBe('Recipients cannot be blank');
    expect((await test(eleven)).error).toBe('Test emails are limited to 10 participants.');
    const [id] = (await test('tester@example.com')).data.outbox_ids;
    expect((await master.get('/api/outbox?search=TESTER@')).data).toMatchObject([
      { id, status: 'outbox', subject: expect.stringMatching(/^\[Test\] Welcome to /) },
    ]);
    expect((await master.get(`/api/outbox/${id}`)).data.text).toContain('You have joined, Master.');
  });
});
