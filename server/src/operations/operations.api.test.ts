import { readFile } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import { fastify } from 'fastify';
import { symbols } from 'pino';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { Client } from '../../test/client';
import { picture } from '../../test/pictures';
import { createProgram, type Program } from '../../test/program';
import { site, useSite } from '../../test/site';
import { storedDownload } from '../files/stored-download';
import { announceLeaving } from '../http/drain';
import { sendFailure } from '../http/failures';
import { db } from '../platform/database/database';
import { Outage } from '../platform/errors';
import { fileStore, setFileStore } from '../platform/file-store';
import { log } from '../platform/log';

const METRICS_TOKEN = 'a-long-and-private-metrics-token';
useSite(() => ({ metricsToken: METRICS_TOKEN }));

const probe = new Client('node.internal');
let program: Program;
beforeAll(async () => {
  program = await createProgram({ users: [{ name: 'annika' }] });
});

function captureLog() {
  const write = vi.spyOn(log[symbols.streamSym], 'write').mockReturnValue(true);
  log.level = 'info';
  onTestFinished(() => {
    log.level = 'warn';
    write.mockRestore();
  });
  return () => write.mock.calls.join('');
}

describe('the log', () => {
  test("names a request's route and id, and nothing from its address", async () => {
    const logged = captureLog();
    const { headers } = await program.visitor.get('/api/files/annika?token=annika');
    await program.visitor.post('/annika/token');

    expect(JSON.parse(logged().split('\n')[0])).toMatchObject({
      level: 'info',
      request: headers['x-request-id'],
      route: '/api/files/:id',
    });
    expect(logged()).not.toMatch(/annika|token|127\.0\.0\.1/);
  });

  const reject = (error: unknown) => () => Promise.reject(error);
  test.for([
    ['22P02', () => db().execute(sql`select ${'annika'}::integer`)],
    [
      '23505',
      () => db().execute(sql`insert into claims values (${'annika'}, now()), (${'annika'}, now())`),
    ],
    ['SyntaxError', async () => JSON.parse('{"name": annika}')],
    ['name: invalid_type', async () => z.object({ name: z.number() }).parse({ name: 'annika' })],
    ['ERR_INVALID_ARG_TYPE', async () => readFile('none', { signal: 'annika' })],
    ['answered 550', reject(Object.assign(new Error('Annika has left'), { responseCode: 550 }))],
    ['[email]', reject(new Error('Failed', { cause: new Error('No <annika@example.com>') }))],
    ['[url]', reject('At postgres://annika:secret@db/site')],
    ['[query]', reject(new Error('At /reset?token=annika'))],
    ['[token]', reject(new Error(`Bad ${'annika'.repeat(7)}`))],
    ['[address] and [address]', reject(new Error('From 127.0.0.9 and fd00::9'))],
  ] as const)('says %s of an error, and not its input', async ([words, fail]) => {
    const logged = captureLog();
    await fail().catch((error) => log.error({ err: error }, 'Failed'));
    expect(logged()).toContain(words);
    expect(logged()).not.toMatch(/annika/i);
  });
});

test('metrics need the token, and count requests by route', async () => {
  const scrape = (token: string) =>
    probe.request('GET', '/metrics', undefined, { authorization: `Bearer ${token}` });
  expect([(await probe.get('/metrics')).status, (await scrape('wrong')).status]).toEqual([
    401, 401,
  ]);

  await program.people.annika.get('/api/users/me');
  const text = String((await scrape(METRICS_TOKEN)).bytes);
  expect(text).toMatch(/_seconds_count\{method="GET",route="\/api\/users\/[^"]+",status="200"\} 1/);
  expect(text).toContain('brushwork_dependency_up{dependency="store"} 1');
  expect(text).toContain('brushwork_job_wait_seconds{queue="mail"} 0');
  expect(text).toContain('process_resident_memory_bytes');
});

test('without a trusted proxy, X-Forwarded-For does not change who is counted', async () => {
  const failure = { name: 'news', version: '1', kind: 'load', message: 'No.' };
  const statuses = [];
  for (let count = 0; count < 61; count += 1) {
    const headers = { 'x-forwarded-for': `127.0.1.${count}` };
    const answer = await program.visitor.request('POST', '/api/remote_failures', failure, headers);
    statuses.push(answer.status);
  }
  expect(statuses.indexOf(429)).toBe(60);
});

test('a store that is down gives a 503, as JSON or as a page, until it is back', async () => {
  captureLog();
  const { annika } = program.people;
  const [{ url }] = (await annika.upload(await picture().png().toBuffer())).data.files;
  const working = fileStore();
  onTestFinished(() => setFileStore(working));
  const down = () => Promise.reject(new Outage('Down'));
  setFileStore({ ...working, get: down, check: down });

  expect(await annika.get(url)).toMatchObject({
    status: 503,
    headers: { 'retry-after': '5' },
    error: 'The service is briefly unavailable. Please try again.',
  });
  const page = await annika.request('GET', url, undefined, { accept: 'text/html' });
  expect([page.status, String(page.bytes)]).toEqual([503, expect.stringContaining('<h1>Back in')]);
  expect(await probe.get('/readyz')).toMatchObject({ status: 200, body: { status: 'degraded' } });

  setFileStore(working);
  expect((await annika.get(url)).status).toBe(200);
  expect((await probe.get('/readyz')).body).toEqual({ status: 'ready' });
});

test.for([
  ['bytes=2-4', 206, '234', 'bytes 2-4/10'],
  ['bytes=7-99', 206, '789', 'bytes 7-9/10'],
  ['bytes=-2', 206, '89', 'bytes 8-9/10'],
  ['bytes=0-1,5-6', 200, '0123456789', undefined],
  ['pages=1-2', 200, '0123456789', undefined],
  ['bytes=10-', 416, expect.stringContaining('outside the file'), 'bytes */10'],
])('a stored file answers the range %s with %i', async ([range, ...expected]) => {
  await fileStore().put('digits', Buffer.from('0123456789'));
  const app = fastify().setErrorHandler(sendFailure);
  app.get('/', async (request, reply) => {
    return (await storedDownload({ request, reply }, 'digits', { contentType: 'video/mp4' })).body;
  });
  const { statusCode, body, headers } = await app.inject({ url: '/', headers: { range } });
  expect([statusCode, body, headers['content-range']]).toEqual(expected);
});

// Last, since there is no way back.
test('a node that is about to stop is not ready, and still serves', async () => {
  await announceLeaving(site().app, 0);
  expect(await probe.get('/readyz')).toMatchObject({
    status: 503,
    error: 'This node is shutting down.',
  });
  expect((await probe.get('/healthz')).status).toBe(200);
  expect((await program.people.annika.get('/api/users/me')).status).toBe(200);
});
