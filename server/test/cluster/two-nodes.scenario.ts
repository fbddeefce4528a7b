import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { addDays } from '../../src/calendar/days';
import { DEMO_PASSWORD } from '../../src/demo/accounts';
import { openFileStore, requireWorking } from '../../src/platform/stores/open-store';
import { archiveOf, remoteBuild } from '../builds';
import { picture } from '../pictures';
import { testFileStore } from '../store-contract';
import { type Cluster, createCluster } from './cluster';
import { NAMES, populate } from './populate';
import { Visitor } from './visitor';

let cluster: Cluster;
let site: Awaited<ReturnType<typeof populate>>;
let a: Cluster['nodes'][0];
let b: Cluster['nodes'][0];
let ann: Visitor;
let bob: Visitor;

beforeAll(async () => {
  cluster = await createCluster();
  await cluster.start();
  site = await populate(cluster);
  [a, b] = cluster.nodes;
  [ann, bob] = site.people;
});
afterAll(() => cluster?.remove());

beforeEach(({ onTestFailed }) =>
  onTestFailed(() => {
    const lines = cluster.nodes.flatMap(({ output }) => output.split('\n'));
    console.log(
      lines
        .filter((line) => !line.includes('"level":"info"'))
        .slice(-30)
        .join('\n'),
    );
  }),
);

const PAGE = { accept: 'text/html' };
const photo = () => picture().png().toBuffer();
const statusOf = async (visitor: Visitor, path: string) => (await visitor.get(path)).status;

const write = (from: Visitor, to: Visitor, content: string) =>
  from.post('/api/conversations', { members: [to.id], message: { content, client_key: content } });

async function expectMessageToCross(content: string) {
  const { events } = await bob.at(b).listen();
  const { data } = await write(ann.at(a), bob, content);
  await expect.poll(() => events).toContain('conversation.changed');
  const messages = await bob.at(b).get(`/api/conversations/${data.id}/messages`);
  expect(messages.data).toContainEqual(expect.objectContaining({ content }));
}

async function expectRecovery() {
  for (const node of cluster.nodes) {
    await expect.poll(async () => (await node.readiness()).body).toEqual({ status: 'ready' });
  }
}

describe('two nodes', () => {
  test('that start together on an empty database set it up once, and keep nothing on disk', async () => {
    const installs = cluster.nodes.flatMap(
      ({ output }) => output.match(/starter set: [^"]+/g) ?? [],
    );
    expect(installs).toContain('starter set: activities');
    expect(installs).toEqual([...new Set(installs)]);

    for (const node of cluster.nodes) {
      const page = await ann.at(node).get('/home', PAGE);
      const [script] = /\/remotes\/shell\/[^"]+\.js/.exec(String(page.bytes));
      expect(await statusOf(ann.at(node), script)).toBe(200);
    }
    expect(existsSync(cluster.config.dataDir)).toBe(false);
  });

  test('pass on a message', () => expectMessageToCross('A private word'));

  test('share an upload', async () => {
    const [{ url }] = (await ann.at(a).upload(await photo())).data.files;
    const [here, there] = [await ann.at(a).get(url), await ann.at(b).get(url)];
    expect([there.status, there.bytes]).toEqual([200, here.bytes]);
  });

  test('serve a deploy by the time that they announce it', async () => {
    const { socket } = await ann.at(b).listen();
    const { secret } = (await site.master.post('/api/deploy_tokens', { name: 'news', label: 'CI' }))
      .data;
    const build = remoteBuild('news');
    const announced = new Promise((resolve) =>
      socket.on('event', (name) => name === 'registry.changed' && resolve(name)),
    );
    const news = async () =>
      (await ann.at(b).get('/registry.json')).body.remotes.find(({ name }) => name === 'news');
    expect(await news()).toBeUndefined();

    await site.master.at(a).post('/api/remotes/news/versions', await archiveOf(build), {
      authorization: `Bearer ${secret}`,
      'content-type': 'application/gzip',
    });
    await announced;
    expect((await ann.at(b).get((await news()).entry)).bytes).toEqual(build['entry.js']);
  });

  test('end a session together', async () => {
    const tab = await new Visitor(site.host, cluster.port).signIn(
      'annika@example.com',
      DEMO_PASSWORD,
    );
    const { socket, events } = await tab.at(b).listen();
    await tab.at(a).post('/api/logout');
    await expect.poll(() => socket.connected).toBe(false);
    expect(events).toContain('session.ended');
    expect(await statusOf(tab.at(b), '/api/users/me')).toBe(401);
  });

  test("count a limit by the client's own address, through the proxy or around it", async () => {
    const failure = { name: 'news', version: '0'.repeat(16), kind: 'load', message: 'No.' };
    const report = async (from: Visitor, claimed: string) =>
      (await from.post('/api/remote_failures', failure, { 'x-forwarded-for': claimed })).status;
    const noisy = new Visitor(site.host, cluster.port, '127.0.0.3');

    const statuses = [];
    for (let count = 0; count < 61; count += 1) {
      statuses.push(await report(noisy.at([cluster, a, b][count % 3]), `127.0.1.${count}`));
    }
    expect(statuses.indexOf(429)).toBe(60);
    expect(
      await report(new Visitor(site.host, cluster.port, '127.0.0.4'), '127.0.0.3'),
    ).toBeLessThan(300);
  });

  test('give metrics on their own ports only', async () => {
    await bob.at(b).listen();
    const metrics = await b.metrics();
    expect(metrics).toMatch(/^brushwork_sockets [1-9]/m);
    expect(metrics).toContain('brushwork_database_connections{state="idle"}');
    expect(String((await ann.get('/metrics')).bytes)).not.toContain('brushwork_sockets');
  });
});

describe('the S3 store', () => {
  testFileStore(() => openFileStore(cluster.config));

  test.for([
    [{ secretAccessKey: 'wrong' }, 'It answered 403.'],
    [{ bucket: 'missing' }, 'The bucket missing does not exist.'],
  ] as const)('with %o stops a node from starting', async ([change, reason]) => {
    const settings = { ...cluster.config, s3: { ...cluster.config.s3, ...change } };
    await expect(requireWorking(openFileStore(settings), settings)).rejects.toThrow(reason);
  });

  test('is backed up while the nodes run, and restored into another bucket', async () => {
    const [{ url }] = (await ann.upload(await photo())).data.files;
    // More than one part of a multipart upload.
    const large = randomBytes(9 * 1024 * 1024);
    await openFileStore(cluster.config).put('large', large);
    const [tally] = /\(rows: .+\)/.exec(await cluster.run(['backup', 'site.tar.gz']));

    const { changes, node } = await cluster.addSite('restored');
    expect(await cluster.run(['restore', 'site.tar.gz'], changes)).toContain(tally);
    const s3 = { ...cluster.config.s3, bucket: changes.S3_BUCKET };
    expect((await openFileStore({ ...cluster.config, s3 }).get('large')).equals(large)).toBe(true);

    onTestFinished(() => node.stop());
    await node.start();
    for (const path of [url, '/api/users/me', '/registry.json']) {
      const [before, after] = [await ann.get(path), await ann.at(node).get(path)];
      expect([after.status, after.bytes]).toEqual([200, before.bytes]);
    }
  });
});

describe('failures', () => {
  test('a killed node and a crash of PostgreSQL, under load, lose and double nothing', async () => {
    const ROUNDS = 20;
    const { people, promotion } = site;
    const activities = (await ann.get(`/api/promotions/${promotion.id}/activities`)).data;
    let acknowledged = 0;
    let unavailable = 0;

    /** Sends again until it is acknowledged, as a client does after a lost or a 503 answer. */
    async function insist(send: () => ReturnType<Visitor['get']>) {
      let answer = await send().catch(() => undefined);
      while (!answer || answer.status === 502 || answer.status === 503) {
        if (answer?.status === 503) unavailable += 1;
        await setTimeout(100);
        answer = await send().catch(() => undefined);
      }
      expect(answer.status, answer.error).toBeLessThan(300);
      acknowledged += 1;
    }

    const sent: string[] = [];
    async function keepBusy(person: Visitor, index: number) {
      for (let round = 0; round < ROUNDS; round += 1) {
        const content = `Load ${index}-${round}`;
        const day = addDays(promotion.starts_on, Math.floor(round / 2));
        await insist(() =>
          person.put(`/api/entries/${day}/activities/${activities[round % 2].id}`, {}),
        );
        await insist(() => person.post('/api/posts', { content, client_key: content }));
        await insist(() => write(person, people[(index + 1) % people.length], content));
        sent.push(content);
      }
    }

    async function breakThings() {
      const progress = () => acknowledged / (people.length * ROUNDS * 3);
      await expect.poll(progress, { interval: 5 }).toBeGreaterThan(0.15);
      await a.stop('SIGKILL');
      await expect.poll(progress, { interval: 5 }).toBeGreaterThan(0.4);
      await cluster.postgres.crash();
      await expect.poll(() => unavailable).toBeGreaterThan(0);
      await cluster.postgres.start();
      await a.start();
    }

    await Promise.all([breakThings(), ...people.map(keepBusy)]);
    for (const table of ['posts', 'messages']) {
      const rows = await cluster.postgres.query(
        `select content from ${table} where content like 'Load %'`,
      );
      expect(rows.map(({ content }) => content).sort()).toEqual(sent.sort());
    }
    for (const person of people) {
      expect((await person.get('/api/users/me')).data.total_points).toBe(2 * 5 + ROUNDS * 10);
    }
    await expectMessageToCross('After the crash');
  });

  test('a node that stops hearing the other sends its clients off to catch up', async () => {
    for (const content of ['After one gap', 'After another']) {
      const { socket } = await bob.at(b).listen();
      await cluster.postgres.query(
        `select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'brushwork-events'`,
      );
      await expect.poll(() => socket.connected).toBe(false);
      await expectMessageToCross(content);
    }
  });

  test("a killed node's job is taken up by the other", async () => {
    const { smtp, postgres } = cluster;
    const senders = () => smtp.deliveries.map(({ mail }) => mail.from.value[0].address);
    const stall = new AbortController();
    smtp.deliveries.length = 0;
    smtp.beforeAccepting = () => senders().length === 1 && once(stall.signal, 'abort');
    await ann.post('/api/users/forgot', { email: 'annika@example.com' });
    await expect.poll(senders).toHaveLength(1);

    const running = `name = 'mail' and state = 'active'`;
    const lease = () => postgres.query(`select started_on from pgboss.job where ${running}`);
    const first = await lease();
    await expect.poll(lease).not.toEqual(first);

    const [busy, other] = senders()[0] === a.sender ? [a, b] : [b, a];
    await busy.stop('SIGKILL');
    stall.abort();
    // The queue keeps real time, so the rest of the lease is cut short in the database.
    await postgres.query(
      `update pgboss.job set started_on = now() - interval '20 s' where ${running}`,
    );
    await expect.poll(senders).toEqual([busy.sender, other.sender]);
    await busy.start();
  });

  test('without the store, files get a 503, paintings wait and the rest works', async () => {
    const [{ id: file_id, url }] = (await ann.upload(await photo())).data.files;
    const work = async () => (await ann.get('/api/studio')).data.works[0];
    await cluster.store.stop();

    expect([await statusOf(ann, url), (await ann.upload(await photo())).status]).toEqual([
      503, 503,
    ]);
    expect((await a.readiness()).body.problems).toEqual(["The file store can't be reached."]);
    expect((await ann.put(`/api/works/${(await work()).id}`, { file_id })).status).toBe(200);
    await expect.poll(() => a.output + b.output).toContain('A job has to wait');

    await cluster.store.start();
    await expectRecovery();
    expect(await statusOf(ann, url)).toBe(200);
    await expect.poll(async () => (await work()).status).toBe('ready');
  });

  test('a database and a store that freeze give a 503, and no endless wait', async () => {
    const store = openFileStore(cluster.config);
    await ann.at(a).get('/api/users/me');
    cluster.store.process.kill('SIGSTOP');
    await cluster.postgres.whileFrozen(async () => {
      const [call, page, readiness] = await Promise.all([
        ann.at(a).get('/api/users/me'),
        ann.at(b).get('/home', PAGE),
        a.readiness(),
        expect(store.get('probe')).rejects.toThrow("The file store can't be reached."),
      ]);
      expect([call.status, page.status, readiness.status]).toEqual([503, 503, 503]);
      expect(String(page.bytes)).toContain('Back in a moment');
      expect(await statusOf(ann.at(a), '/healthz')).toBe(200);
    });
    cluster.store.process.kill('SIGCONT');
    await expectRecovery();
    await expectMessageToCross('After the freeze');
  });

  test('a node that is asked to stop sends its clients on, and finishes what it has begun', async () => {
    const [leaving, staying] = [await ann.at(a).listen(), await bob.at(b).listen()];
    const { sending, answer } = ann.at(a).open('POST', '/api/posts', {
      'content-type': 'application/json',
      expect: '100-continue',
    });
    await once(sending, 'continue');

    const exitCode = a.stop('SIGTERM');
    await expect.poll(() => leaving.socket.connected).toBe(false);
    sending.end(JSON.stringify({ content: 'Just in time' }));
    expect([(await answer).status, await exitCode]).toEqual([201, 0]);
    await expect.poll(() => staying.events).toContain('post.created');
    expect(await statusOf(ann, '/api/users/me')).toBe(200);
  });
});

test('through all of this, the logs are JSON and name nobody', () => {
  const lines = cluster.nodes.flatMap(({ output }) => output.trim().split('\n'));
  const entries = cluster.nodes.flatMap(({ stdout }) => stdout.trim().split('\n'));
  expect(entries.map((line) => JSON.parse(line).msg)).toContain('A request failed');

  const cookies = site.people.map(({ cookie }) => cookie.split('=')[1]);
  const personal = [...NAMES, ...cookies, DEMO_PASSWORD, ann.address, 'A private word', 'Load 1-'];
  const leaks = (line: string) =>
    personal.some((text) => line.toLowerCase().includes(text.toLowerCase()));
  expect(lines.filter(leaks)).toEqual([]);
});
