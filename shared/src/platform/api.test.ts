import { beforeEach, expect, test, vi } from 'vitest';
import { createApi } from './api';
import { ApiError, errorMessage } from './api-error';
import { rememberBootResponses } from './boot-responses';
import { installHost } from './host';

const api = createApi();
const expireSession = vi.fn();
let user = null;
let requests = [];

/** Answers requests in turn, repeating the last answer. */
function serve(...answers) {
  vi.stubGlobal('fetch', async (request) => {
    requests.push({ method: request.method, url: request.url, body: await request.text() });
    return (answers[requests.length - 1] ?? answers.at(-1))();
  });
}
const json = (body, status) => () => Response.json(body, { status });
const failure = (call) => call.catch((error) => error);

beforeEach(() => {
  user = { id: 1 };
  requests = [];
  expireSession.mockClear();
  rememberBootResponses({});
  vi.stubGlobal('location', { origin: 'https://demo.example' });
  installHost({ getSession: () => ({ user }), expireSession });
});

test("a call's name gives its method and path", async () => {
  serve(json({ data: 7 }));
  const answer = await api('PUT /api/things/{id}', {
    params: { id: 'a/b' },
    query: { q: 'x&y', off: false, absent: undefined },
    body: { n: 1 },
  });
  expect(answer).toEqual({ data: 7 });
  expect(requests).toEqual([
    {
      method: 'PUT',
      url: 'https://demo.example/api/things/a%2Fb?q=x%26y&off=false',
      body: '{"n":1}',
    },
  ]);
});

test("a refusal carries the server's reasons", async () => {
  serve(json({ errors: ['Too long.'], fields: { title: 'Too long.' } }, 422));
  const error = await failure(api('POST /api/things'));
  expect(error).toMatchObject({ status: 422, fields: { title: 'Too long.' } });
  expect(errorMessage(error, 'Could not save.')).toBe('Too long.');
});

test('a read is repeated after a passing fault, and a write never is', async () => {
  const gatewayPage = () => new Response('<h1>Bad gateway</h1>', { status: 502 });
  serve(gatewayPage, json({ data: 1 }));
  expect(await api('GET /api/things')).toEqual({ data: 1 });
  requests = [];
  expect(errorMessage(await failure(api('PUT /api/things')))).toBe('Unexpected Error. Status: 502');
  expect(requests).toHaveLength(1);
});

test('no answer is status 0', async () => {
  serve(() => Promise.reject(new TypeError('Failed to fetch')));
  const error = await failure(api('POST /api/things'));
  expect(error.status).toBe(0);
  expect(errorMessage(error, 'Could not save.')).toMatch(/connection/);
});

test("a crash shows the caller's words, not the server's", () => {
  expect(errorMessage(new ApiError(500, { errors: ['Oops'] }), 'Not saved.')).toBe('Not saved.');
});

test.each([
  ['a signed-in user', { id: 1 }, { id: 1 }, 1],
  ['a visitor', null, null, 0],
  ['the user before this one', { id: 1 }, { id: 2 }, 0],
])('a 401 for %s', async (_, caller, later, endings) => {
  user = caller;
  serve(json({ errors: ['Log In Required'] }, 401));
  const call = failure(api('GET /api/things'));
  user = later;
  expect((await call).status).toBe(401);
  expect(expireSession).toHaveBeenCalledTimes(endings);
});

test('an answer from the boot data serves once, and not after a write', async () => {
  serve(json({ data: 'fresh' }));
  rememberBootResponses({ 'GET /api/a': { data: 'boot' }, 'GET /api/b': { data: 'boot' } });
  expect((await api('GET /api/a', { query: { page: 2 } })).data).toBe('fresh');
  expect((await api('GET /api/a')).data).toBe('boot');
  expect((await api('GET /api/a')).data).toBe('fresh');
  await api('POST /api/c');
  expect((await api('GET /api/b')).data).toBe('fresh');
});

test('a call may set its own time limit', async () => {
  serve(() => new Promise(() => {}));
  const error = await failure(api('POST /api/things', { timeoutMs: 1 }));
  expect(error).toMatchObject({ status: 0 });
});
