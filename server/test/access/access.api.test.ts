import type { Subject } from '@brushwork/contracts/access';
import type { RouteDefinition } from '@brushwork/contracts/route';
import { beforeAll, describe, expect, test } from 'vitest';
import { domains } from '../../src/domains';
import { query } from '../../src/platform/database/database';
import { drainJobs } from '../../src/platform/jobs';
import { Client } from '../client';
import { createProgram, createStaff } from '../program';
import { useSite } from '../site';
import type { Example, SubjectExamples } from './example';
import { allFlags, type Caller, createWorld, type World } from './world';

useSite();

const routes = domains.flatMap((domain) => domain.routes ?? []);
const writes = routes.filter(({ key }) => !key.startsWith('GET'));
const examples = new Map<Subject, Example[]>();
let world: World;

beforeAll(async () => {
  world = await createWorld();
  const files = import.meta.glob<SubjectExamples>('./subjects/*.ts', {
    eager: true,
    import: 'examples',
  });
  for (const [subject, make] of Object.values(files).flatMap(Object.entries)) {
    examples.set(subject as Subject, await make(world));
  }
});

/** The route's path filled in, once for each combination of its subjects' examples. */
function targetsOf(key: string, { params = {} }: RouteDefinition) {
  let targets = [{ path: key.split(' ')[1] as string, named: [] as Example[] }];
  for (const [name, param] of Object.entries(params)) {
    if (typeof param === 'string' && !examples.has(param))
      throw new Error(`No example of "${param}".`);
    const values = [world.home.today, '1', 'original'];
    const choices =
      typeof param === 'string'
        ? (examples.get(param) as Example[])
        : [
            {
              id: values.find((value) => param.safeParse(value).success) ?? 'value',
              reachableBy: () => true,
            },
          ];
    targets = targets.flatMap(({ path, named }) =>
      choices.map((choice) => ({
        path: path.replace(`{${name}}`, String(choice.id)),
        named: [...named, choice],
      })),
    );
  }
  return targets;
}

/** The status that the rule refuses a caller with, or undefined if it lets them in. */
function refusalFor({ access }: RouteDefinition, named: Example[], caller: Caller) {
  if (access.who !== 'anyone' && !caller.role) return 401;
  if (access.who !== 'anyone' && caller.role && !access.who.includes(caller.role)) return 403;
  if (!access.anyHost && caller.on === 'dashboard') return 404;
  if (!named.every((example) => example.reachableBy(caller))) return 404;
  // Nobody here has a deploy token, and a session is no substitute.
  return access.token === 'deploy' ? 401 : undefined;
}

/** Writes carry a broken body: a caller who is let in gets as far as the parser, and changes nothing. */
function call(client: Client, key: string, path: string, headers = {}) {
  const method = key.split(' ')[0] as string;
  if (method === 'GET') return client.request(method, path);
  return client.request(method, path, '{', { 'content-type': 'application/json', ...headers });
}

async function databaseFingerprint() {
  const tables = await query<{ tablename: string }>(
    `select tablename from pg_tables where schemaname = 'public'`,
  );
  const prints: Record<string, unknown> = {};
  for (const { tablename } of tables) {
    prints[tablename] = await query(
      `select md5(string_agg(t::text, '' order by t::text)) from "${tablename}" t`,
    );
  }
  return prints;
}

describe('each route answers only those whom its rule lets in', () => {
  test.for(routes)('$key', async ({ key, definition }) => {
    const wrong: string[] = [];
    for (const { path, named } of targetsOf(key, definition)) {
      for (const caller of world.callers) {
        const { status, body } = await call(caller.client, key, path);
        const refusal = refusalFor(definition, named, caller);
        const isRight = refusal
          ? status === refusal && body.data === undefined
          : status < 500 &&
            status !== 401 &&
            status !== 403 &&
            (key.startsWith('GET') || status !== 404);
        if (!isRight)
          wrong.push(`${caller.label}: ${path} gave ${status}, not ${refusal ?? 'access'}`);
      }
    }
    expect(wrong).toEqual([]);
  });
});

test('every declared call is served, and is in the OpenAPI document', async () => {
  const modules = import.meta.glob('../../../contracts/src/api/*.ts', { eager: true });
  const declared = Object.values(modules)
    .flatMap((module) => Object.entries(module as object))
    .flatMap(([name, table]) => (name.endsWith('Routes') ? Object.keys(table) : []));
  const { paths } = (await world.home.visitor.get('/api/openapi.json')).body;
  const documented = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );

  expect(routes.map(({ key }) => key).sort()).toEqual(declared.sort());
  expect(documented.sort()).toEqual(declared);
});

test('no write is taken from another origin, or without one', async () => {
  for (const { key, definition } of writes.filter((route) => !route.definition.access.token)) {
    const [{ path, named }] = targetsOf(key, definition);
    const caller = world.callers.find((candidate) => !refusalFor(definition, named, candidate));
    for (const origin of ['http://elsewhere.localhost', 'null', '']) {
      const { status, error } = await call(caller.client, key, path, { origin });
      expect({ key, status, error }).toEqual({
        key,
        status: 403,
        error: expect.stringContaining('Origin'),
      });
    }
  }
});

test('a call whose flag is off is refused', async () => {
  const bare = await createProgram({
    flags: allFlags(false),
    users: [{ name: 'lead', role: 'Coordinator' }],
  });
  const master = await new Client(bare.host).signIn(await createStaff('Master', bare));

  for (const { key, definition } of routes.filter((route) => route.definition.access.flag)) {
    const { who } = definition.access;
    const client = who === 'anyone' || who.includes('Coordinator') ? bare.people.lead : master;
    const { status } = await call(client, key, targetsOf(key, definition)[0].path);
    expect({ key, status }).toEqual({ key, status: 403 });
  }
});

test('no GET changes anything', async () => {
  await drainJobs();
  const before = await databaseFingerprint();
  for (const { key, definition } of routes.filter((route) => route.key.startsWith('GET'))) {
    for (const { path } of targetsOf(key, definition)) await world.owner.get(path);
  }
  expect(await databaseFingerprint()).toEqual(before);
});
