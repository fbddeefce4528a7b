import { beforeAll, expect, test } from 'vitest';
import {
  createOperator,
  type Operator,
  remoteBuild,
  shellBuild,
  versionOn,
} from '../../test/builds';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, type Program } from '../../test/program';
import { useSite } from '../../test/site';
import { createPromotion } from '../promotions/create';

const CDN = 'https://cdn.example.com';
const HOSTILE_LABEL = '</script><!--<script>';

useSite(() => ({ assetOrigin: CDN }));

let program: Program;
let operator: Operator;
let news: string;

beforeAll(async () => {
  program = await createProgram({ users: [{ name: 'ann' }] });
  operator = await createOperator(program);
  const when = { all: ['Participant'] };
  await operator.deploy(shellBuild());
  await operator.deploy(remoteBuild('wall'));
  await operator.deploy(remoteBuild('admin', { hosts: ['dashboard'] }));
  news = await operator.deploy(
    remoteBuild('news', {
      route: { allow: when, data: ['GET /api/session', 'GET /api/remotes'] },
      landings: [{ path: '/news', when, priority: 1 }],
      menu: [{ label: HOSTILE_LABEL, path: '/news', place: 'main', order: 1, when }],
    }),
  );
});

async function open(client, path) {
  const { status, headers, bytes } = await client.get(path);
  const html = bytes.toString();
  return {
    status,
    headers,
    policy: headers['content-security-policy'],
    boot: JSON.parse(html.match(/id="boot">(.*?)<\/script>/)?.[1] ?? 'null'),
    preloads: [
      ...html.matchAll(
        /rel="preload" href="(.*?)" as="script" integrity="sha384-\S+" crossorigin/g,
      ),
    ].map(([, url]) => url),
  };
}

test("a page preloads the visitor's screen and no other, with the data that they may see", async () => {
  for (const path of ['/', '/news/3?a=b.js']) {
    const { status, headers, preloads, boot } = await open(program.people.ann, path);
    expect([status, headers['cache-control']]).toEqual([200, 'no-store']);
    expect(preloads).toEqual(
      ['entry.js', 'screen.js'].map((file) => `${CDN}/remotes/news/${news}/${file}`),
    );
    expect(Object.keys(boot.responses)).toEqual(['GET /api/session']);
    expect(boot.responses['GET /api/session'].data.user.id).toBe(program.people.ann.id);
  }
});

test('a page fetches the files that its route finds in those answers', async () => {
  const own = await createProgram({ users: [{ name: 'bea', picture: true }] });
  const call = 'GET /api/studio';
  const preload = [{ call, field: 'data.works.0.frame_image.url', as: 'image' }];
  const build = remoteBuild('news', { route: { data: [call], preload } });
  const version = await operator.deploy(build, '?hold=true');
  await own.visitor.put('/api/demo/composition', { builds: { news: { version } } });

  const [work] = (await own.people.bea.get('/api/studio')).data.works;
  const htmlFor = async (client) => (await client.get('/news')).bytes.toString();
  expect(await htmlFor(own.people.bea)).toContain(`href="${work.frame_image.url}" as="image"`);
  expect(await htmlFor(own.visitor)).not.toContain('as="image"');
});

test('a visitor who must sign in first gets no byte of the remote', async () => {
  const { preloads, boot } = await open(program.visitor, '/news');
  expect(preloads).toEqual([expect.stringMatching(/\/remotes\/shell\/\w+\/welcome.js$/)]);
  expect([boot.session.user, boot.responses]).toEqual([null, {}]);
});

test('text cannot end the boot data, and nothing inline may run', async () => {
  const { boot, policy } = await open(program.visitor, '/');
  expect(boot.registry.remotes[0].menu[0].label).toBe(HOSTILE_LABEL);
  expect(policy).toContain(`default-src 'self' ${CDN};`);
  expect(policy).not.toContain('unsafe');
});

test('an unknown host gets the page with a 404, and a missing file or call gets no page', async () => {
  const { status, boot } = await open(new Client('nobody.localhost'), '/');
  expect([status, boot.session.host, boot.registry.remotes]).toEqual([404, 'unknown', []]);
  for (const path of ['/favicon.ico', '/news/app.js', '/api/none', '/api', '/remotes/news']) {
    expect(await open(program.visitor, path)).toMatchObject({ status: 404, boot: null });
  }
});

test('the CDN serves every build but one for the dashboard only', async () => {
  const [admin] = (await open(new Client(DASHBOARD), '/')).boot.registry.remotes;
  const cdn = new Client(new URL(CDN).host);
  expect(admin.entry).toMatch(/^\/remotes\/admin\//);
  expect((await cdn.get(admin.entry)).status).toBe(404);
  expect((await cdn.get(`/remotes/news/${news}/entry.js`)).status).toBe(200);
});

test('a fixture promotion chooses its builds, by version or address, for itself only', async () => {
  const own = await createProgram();
  const compose = (builds) => own.visitor.put('/api/demo/composition', { builds });
  const version = await operator.deploy(remoteBuild('news'), '?hold=true');
  const address = 'https://builds.example.com/wall/';
  const manifest = JSON.parse(remoteBuild('wall', { host_contract: 99 })['manifest.json']);

  expect((await compose({ news: { version }, wall: { address, manifest } })).status).toBe(200);
  const { preloads, policy } = await open(own.visitor, '/wall');
  expect(preloads[0]).toBe(`${address}entry.js`);
  expect(policy).toContain('https://builds.example.com');
  expect((await open(program.visitor, '/wall')).policy).not.toContain('builds.example.com');
  expect(await versionOn(program.host, 'news')).toBe(news);

  expect((await compose({ news: { version: '0'.repeat(12) } })).status).toBe(404);
  expect((await compose({ news: { address, manifest } })).status).toBe(422);
  expect((await compose({ wall: { address: 'https://a.example.com;x/', manifest } })).status).toBe(
    422,
  );
  expect(await versionOn(own.host, 'news')).toBe(version);
  await compose({});
  expect(await versionOn(own.host, 'news')).toBe(news);
});

test('no other promotion can choose its builds', async () => {
  const { organization, starts_on } = program.promotion;
  const fields = { name: 'Real', subdomain: 'real', starts_on, launch_on: starts_on, weeks: 6 };
  await createPromotion({ organization_id: organization.id, ...fields });
  const answer = await new Client('real.localhost').put('/api/demo/composition', { builds: {} });
  expect([answer.status, answer.error]).toEqual([403, expect.stringContaining('fixture')]);
});
