import { MAIL_TOPICS, UNSUBSCRIBE_FAILURE } from '@brushwork/contracts/subscriptions';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { drainJobs } from '../platform/jobs';
import { claims } from '../platform/tables';
import { promotionById } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { BATCH_SIZE } from '../reminders/morning-round';
import { users } from '../users/tables';
import { mailMember } from './mail-member';

useSite();

const CONTENT = { subject: 'News', heading: 'News', paragraphs: ['Something happened.'] };
const FORM = { 'content-type': 'application/x-www-form-urlencoded', origin: '' };

const mailOf = async ({ visitor }, name = '') =>
  (await visitor.get(`/api/demo/mail${name && `?to=${name}@example.com`}`)).data;
const changeUser = (id, values) => db().update(users).set(values).where(eq(users.id, id));

/** A program that has not started, so that no tip arrives among the test's own mail. */
async function withMember(fixture = {}) {
  const program = await createProgram({ day: -10, users: [{ name: 'ann' }], ...fixture });
  const { ann } = program.people;
  const [user] = await db().select().from(users).where(eq(users.id, ann.id));
  const member = { user, promotion: await promotionById(program.promotion.id) };
  const path = `/api/users/${ann.id}/subscription`;
  return {
    ...program,
    ann,
    path,
    send: (topic) => mailMember(member, topic, CONTENT),
    subscription: async () => (await ann.get(path)).data,
    async oneClickPath(topic) {
      await mailMember(member, topic, CONTENT);
      const [{ headers }] = await mailOf(program);
      expect(headers['List-Unsubscribe-Post']).toBe('List-Unsubscribe=One-Click');
      const { pathname, search } = new URL(headers['List-Unsubscribe'].slice(1, -1));
      return pathname + search;
    },
  };
}

describe('preferences and unsubscribing', () => {
  test('unsubscribe-all stops every topic, and ticking one brings back that one', async () => {
    const program = await withMember();
    await program.ann.put(program.path, { email_unsubscribe_all: true });
    for (const topic of MAIL_TOPICS) expect(await program.send(topic)).toBe(false);
    expect(await mailOf(program)).toEqual([]);

    const { data } = await program.ann.put(program.path, { email_team: true });
    expect(data).toMatchObject({ email_unsubscribe_all: false, email_daily: false });
    expect([await program.send('email_team'), await program.send('email_daily')]).toEqual([
      true,
      false,
    ]);
  });

  test('a scanner that opens every link changes nothing, and one-click then still works', async () => {
    const program = await withMember({ launched: false });
    const path = await program.oneClickPath('email_wall_posts');
    const before = await program.subscription();
    const opened = await program.visitor.get(path);
    await program.visitor.get(path.replace('?', '/link?'));
    expect([opened.status, opened.headers.location]).toEqual([303, path.replace('/api', '')]);
    expect(await program.subscription()).toEqual(before);

    const posted = await program.visitor.request('POST', path, 'List-Unsubscribe=One-Click', FORM);
    expect(posted.status).toBe(200);
    expect(await program.subscription()).toEqual({ ...before, email_wall_posts: false });
  });

  test('one-click also takes a multipart form, after the program has closed', async () => {
    const program = await withMember();
    const path = await program.oneClickPath('announcements');
    const { id } = program.promotion;
    await db().update(promotions).set({ disabled_on: '2020-01-01' }).where(eq(promotions.id, id));
    clearCaches();
    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');
    const { data } = await program.visitor.request('POST', path, form, { origin: '' });
    expect(data.subscription.email_unsubscribe_all).toBe(true);
  });

  test('a missing or cut token fails, as does one sent to a former address', async () => {
    const program = await withMember();
    const path = await program.oneClickPath('email_daily');
    const failure = async (url) =>
      (await program.visitor.post(url, { email: 'ann@example.com' })).error;
    expect(await failure('/api/unsubscribe')).toBe(UNSUBSCRIBE_FAILURE);
    expect(await failure(path.slice(0, -1))).toBe(UNSUBSCRIBE_FAILURE);
    await changeUser(program.ann.id, { email: 'new@example.com' });
    expect(await failure(path)).toBe(UNSUBSCRIBE_FAILURE);
    expect((await program.subscription()).email_daily).toBe(true);
  });

  test('no other call takes a form', async () => {
    const { visitor, host } = await withMember();
    const headers = { ...FORM, origin: `http://${host}` };
    expect((await visitor.request('POST', '/api/logout', 'a=b', headers)).status).toBe(415);
  });

  test('an address alone gets a link by mail, three times a day, known or not', async () => {
    const program = await withMember();
    for (const email of [' ANN@example.com', 'nobody@example.com']) {
      const statuses = [];
      for (let count = 0; count < 4; count += 1) {
        statuses.push((await program.visitor.post('/api/unsubscribe/link', { email })).status);
      }
      expect(statuses).toEqual([202, 202, 202, 429]);
    }
    const mail = await mailOf(program);
    expect(mail.map(({ to }) => to)).toEqual(Array(3).fill('ann@example.com'));
    expect(mail[0].text).toContain('/unsubscribe?token=');
    expect((await program.visitor.get('/unsubscribe/a+b@example.com')).headers.location).toBe(
      '/unsubscribe?email=a%2Bb%40example.com',
    );
  });
});

describe('the morning round', () => {
  const start = (people) =>
    createProgram({ starts_on: '2031-03-03', now: '2031-03-02T12:00:00Z', users: people });
  const recipients = async (program) => (await mailOf(program)).map(({ to }) => to.split('@')[0]);

  test("goes at 07:00 in each person's zone, to those who are ready for it", async () => {
    const program = await start([
      { name: 'york' },
      { name: 'tokyo', time_zone: 'Asia/Tokyo' },
      { name: 'fresh', onboarded: false },
      { name: 'unverified' },
      { name: 'quiet' },
    ]);
    const { unverified, quiet } = program.people;
    await changeUser(unverified.id, { email_verified_at: null });
    await quiet.put(`/api/users/${quiet.id}/subscription`, { email_daily: false });

    for (const [time, expected] of [
      ['2031-03-02T21:58:00Z', []],
      ['2031-03-02T22:00:00Z', ['tokyo']],
      ['2031-03-03T11:58:00Z', ['tokyo']],
      ['2031-03-03T12:00:00Z', ['york', 'tokyo']],
    ]) {
      await program.setClock(time);
      expect(await recipients(program)).toEqual(expected);
    }
    expect((await mailOf(program, 'york'))[0].text).toContain('day 1 of 42, York');
  });

  test('sends only the present day after downtime, and nothing at night or after the end', async () => {
    const program = await start([{ name: 'ann' }]);
    for (const time of ['03-08T03:00', '03-12T15:00', '04-14T15:00']) {
      await program.setClock(`2031-${time}:00Z`);
    }
    const tips = (await mailOf(program)).filter(({ text }) => text.includes('/tip/'));
    expect(tips).toMatchObject([{ text: expect.stringContaining('day 10 of') }]);
  });

  test('reminds each person of an evaluation once, unless they have refused reminders', async () => {
    const program = await start([{ name: 'ann' }, { name: 'quiet' }]);
    const { quiet } = program.people;
    await quiet.put(`/api/users/${quiet.id}/subscription`, { email_reminders: false });
    const reminded = async () =>
      (await mailOf(program)).filter(({ text }) => text.includes('/usereval')).map(({ to }) => to);

    // The starter set's evaluation opens on day 39.
    await program.setClock('2031-04-09T15:00:00Z');
    expect(await reminded()).toEqual([]);
    for (const day of ['10', '11', '20']) await program.setClock(`2031-04-${day}T15:00:00Z`);
    expect(await reminded()).toEqual(['ann@example.com']);
  });

  test('reaches everybody once across batches, rival nodes and a repeated round', async () => {
    const crowd = Array.from({ length: BATCH_SIZE * 2 + 1 }, (_, index) => `p${index}`);
    const program = await start([]);
    await db()
      .insert(users)
      .values(
        crowd.map((name) => ({
          promotion_id: program.promotion.id,
          email: `${name}@example.com`,
          email_verified_at: new Date(),
          first_name: name,
          last_name: 'Tester',
          flags: { has_seen_tutorial: true },
        })),
      );
    const morning = '2031-03-03T12:30:00Z';
    await Promise.all([program.setClock(morning), program.setClock(morning)]);
    const round = `morning-round:${program.promotion.id}:America/New_York:2031-03-03`;
    expect(await db().delete(claims).where(eq(claims.name, round)).returning()).toHaveLength(1);
    await program.setClock(morning);
    await drainJobs();
    expect((await recipients(program)).sort()).toEqual(crowd.sort());
  });
});
