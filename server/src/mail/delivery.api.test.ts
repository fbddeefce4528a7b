import { desc, eq } from 'drizzle-orm';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { MailServer } from '../../test/smtp';
import { config, setConfig } from '../platform/config';
import { db, onlyRow, query, transaction } from '../platform/database/database';
import { drainJobs } from '../platform/jobs';
import { type OutgoingMail, queueMail } from './queue';
import { mailMessages } from './tables';

const smtp = new MailServer();
const SENDER = 'program@example.com';

afterAll(() => smtp.stop());
useSite(async () => {
  await smtp.start();
  return { smtpUrl: smtp.url, mailFrom: `Brushwork <${SENDER}>` };
});

beforeEach(() => {
  smtp.deliveries.length = 0;
  smtp.refusals.clear();
  smtp.beforeAccepting = () => {};
});

function queue(to: string, kind: OutgoingMail['kind'] = 'personal') {
  const content = { subject: 'Hello', heading: 'Hello', paragraphs: ['A short note.'] };
  return queueMail({ kind, promotion: null, to, content });
}

async function send(to: string) {
  await queue(to);
  await drainJobs();
}

/** The queue keeps real time, so its waits are cut short in the database. */
async function retryNow() {
  await query(`update pgboss.job set start_after = now() where name = 'mail' and state = 'retry'`);
  await drainJobs();
}

async function recordFor(to: string) {
  const mine = eq(mailMessages.to, to);
  return onlyRow(await db().select().from(mailMessages).where(mine).orderBy(desc(mailMessages.id)));
}

const recipients = () => smtp.deliveries.flatMap(({ to }) => to);

test('a shared recipe arrives with a text part, an HTML part and a working link', async () => {
  const { people, host } = await createProgram({ users: [{ name: 'ada' }] });
  const recipe = (await people.ada.get('/api/recipes/daily')).data;
  const share = {
    model: 'Recipe',
    id: recipe.id,
    emails: 'pal@example.com',
    message: 'Très bon 🍲',
  };
  await people.ada.post('/api/emails/content', share);
  await drainJobs();

  expect(recipients()).toEqual(['pal@example.com']);
  const [{ mail }] = smtp.deliveries;
  expect(mail.from?.value[0].address).toBe(SENDER);
  expect(mail.replyTo?.text).toBe('ada@example.com');
  expect(mail.subject).toContain(recipe.title);
  expect(mail.headers.get('content-type')).toMatchObject({ value: 'multipart/alternative' });
  for (const part of [mail.text, mail.html]) {
    expect(part).toContain('Très bon 🍲');
    expect(part).toMatch(new RegExp(`http://${host}:\\d+/recipe/${recipe.id}`));
  }
  expect(await recordFor('pal@example.com')).toMatchObject({ status: 'sent', last_error: null });
});

test('markup and line breaks in a name, a subject and a message stay text', async () => {
  const { visitor } = await createProgram({ users: [{ name: 'lead', role: 'Coordinator' }] });
  await visitor.post('/api/contact_requests', {
    first_name: '<b>Sam</b>\r\nBcc: other@example.com',
    last_name: 'O’Neil & "Sons"',
    organization: '<i>Stores</i>',
    email: 'sam@example.com',
    message: 'First line\r\n.\r\n<a href="/elsewhere">Last line</a>',
  });
  await drainJobs();

  expect(recipients()).toEqual(['lead@example.com']);
  const [{ mail }] = smtp.deliveries;
  expect(mail.subject).toBe('Message from <b>Sam</b> Bcc: other@example.com O’Neil & "Sons"');
  expect(mail.headers.has('bcc')).toBe(false);
  expect(mail.text).toContain('First line\n.\n<a href="/elsewhere">Last line</a>');
  expect(mail.html).not.toMatch(/<(b|i|a)[ >]/);
  expect(mail.html).toMatch(/First line\s*<br>\.\s*<br>&#60;a href/);
});

test('mail waits for a server that is down, and is then delivered once', async () => {
  await smtp.stop();
  await send('patient@example.com');
  await retryNow();
  const waiting = await recordFor('patient@example.com');
  await smtp.start();
  expect(waiting).toMatchObject({
    status: 'queued',
    last_error: 'The mail server could not be reached.',
  });

  await retryNow();
  await retryNow();
  expect(recipients()).toEqual(['patient@example.com']);
  expect(await recordFor('patient@example.com')).toMatchObject({ status: 'sent' });
});

test('a rejected recipient fails for good, and holds nobody up', async () => {
  smtp.refusals.set('gone@example.com', 550);
  await queue('gone@example.com');
  await send('next@example.com');
  smtp.refusals.clear();
  await retryNow();

  expect(recipients()).toEqual(['next@example.com']);
  expect(await recordFor('gone@example.com')).toMatchObject({
    status: 'failed',
    last_error: 'The mail server refused this address (code 550).',
  });
});

test.for([
  { cause: 'a recipient who is refused for now', refused: 'later@example.com', code: 451 },
  { cause: 'a sender whom the server is not yet set up for', refused: SENDER, code: 530 },
])('$cause is tried again', async ({ refused, code }) => {
  smtp.refusals.set(refused, code);
  await send('later@example.com');
  expect(recipients()).toEqual([]);

  smtp.refusals.clear();
  await retryNow();
  expect(recipients()).toEqual(['later@example.com']);
});

test('mail that is never accepted fails after its last retry', async () => {
  smtp.refusals.set('full@example.com', 452);
  await send('full@example.com');
  for (let retry = 0; retry < 12; retry += 1) await retryNow();
  expect(await recordFor('full@example.com')).toMatchObject({ status: 'failed' });
});

test('account mail overtakes bulk mail that is already going out', async () => {
  smtp.beforeAccepting = async () => {
    if (smtp.deliveries.length > 1) return;
    await queue('share@example.com', 'personal');
    await queue('reset@example.com', 'account');
  };
  await transaction(async () => {
    for (let count = 0; count < 4; count += 1) await queue('daily@example.com', 'bulk');
  });
  await drainJobs();

  const names = recipients().map((address) => address.split('@')[0]);
  expect(names).toEqual(['daily', 'reset', 'share', 'daily', 'daily', 'daily']);
});

test('mail queued in a transaction that fails is never sent', async () => {
  const failing = transaction(async () => {
    await queue('nobody@example.com');
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  await drainJobs();
  expect(recipients()).toEqual([]);
});

test('without SMTP_URL, mail lands in the outbox', async () => {
  const settings = config();
  onTestFinished(() => setConfig(settings));
  setConfig({ ...settings, smtpUrl: undefined });
  await send('kept@example.com');

  expect(recipients()).toEqual([]);
  expect(await recordFor('kept@example.com')).toMatchObject({ status: 'outbox', subject: 'Hello' });
});
