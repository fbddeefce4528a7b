import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, inject, onTestFinished, test } from 'vitest';
import { createStorage, removeStorage, SERVER_DIR, type Storage } from '../test/storage';

function launch(script: string, settings: object): ChildProcess {
  const child = spawn(process.execPath, ['--import', 'tsx', script], {
    cwd: SERVER_DIR,
    env: { ...process.env, PORT: '0', ...settings },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

async function serve(storage: Storage) {
  const child = launch('test/serve.ts', storage);
  const [line] = await once(child.stdout, 'data');
  const origin = `http://127.0.0.1:${Number(line)}`;
  return { child, origin };
}

async function refusalOf(settings: object) {
  const child = launch('src/main.ts', settings);
  const [message, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { code, message: message.trim() };
}

async function ownStorage() {
  const storage = await createStorage(inject('template'));
  onTestFinished(() => removeStorage(storage));
  return storage;
}

test('a second process is turned away, and a kill loses no acknowledged write', async () => {
  const storage = await ownStorage();
  let { child, origin } = await serve(storage);
  let cookie = '';
  async function call(method: string, path: string, body?: object) {
    const headers = { origin, cookie, 'content-type': 'application/json' };
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    expect(response.status).toBe(200);
    return (await response.json()).data;
  }

  const { promotion_id } = await call('POST', '/authenticate', {
    email: 'ann@example.com',
    password: 'Brushwork-1',
  });
  const { entry, works } = await call('GET', '/studio');
  const [activity] = await call('GET', `/promotions/${promotion_id}/activities`);
  await call('PUT', `/entries/${entry.recorded_on}/activities/${activity.id}`, { feels_value: 1 });
  await call('PUT', `/entries/${entry.recorded_on}`, { notes: 'Just in time' });

  expect(await refusalOf(storage)).toEqual({
    code: 1,
    message: `Another Brushwork process is using the data folder ${storage.DATA_DIR}. Stop it, or set DATA_DIR to another folder.`,
  });

  await call('PUT', `/works/${works[0].id}`, { title: 'Last words' });
  child.kill('SIGKILL');
  await once(child, 'exit');
  ({ child, origin } = await serve(storage));

  expect(await call('GET', '/studio')).toMatchObject({
    total_points: 15,
    entry: { notes: 'Just in time', entry_activities: [{ activity_id: activity.id }] },
    works: [{ title: 'Last words' }],
  });
  child.kill('SIGKILL');
  await once(child, 'exit');
});

test('a port in use and a bad setting each stop the start with a plain message', async () => {
  const storage = await ownStorage();
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const { port } = taken.address() as AddressInfo;

  expect(await refusalOf({ ...storage, PORT: port })).toEqual({
    code: 1,
    message: `Port ${port} is already in use. Set PORT to another one.`,
  });
  expect((await refusalOf({ ...storage, DEMO_NOW: 'tomorrow' })).message).toMatch(
    /^DEMO_NOW must be an ISO instant/,
  );
});
