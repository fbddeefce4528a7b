import { ApiError } from '@brushwork/shared/platform';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { sendWaiting } from './send-waiting';
import { readWrites, storeWrite } from './stored-writes';

const ANN = 1;
let time = 0;

function emptyStorage() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
  vi.stubGlobal('localStorage', items);
}

function keep(method, id, more = {}) {
  time += 1;
  storeWrite({
    call: `${method} /api/logs/{id}`,
    params: { id },
    user_id: ANN,
    kept_at: time,
    ...more,
  });
}

const failing = (status, errors?) => vi.fn().mockRejectedValue(new ApiError(status, { errors }));

beforeEach(emptyStorage);

test("each of a user's writes is sent once, and nobody else's", async () => {
  keep('PUT', 1, { body: 'first' });
  keep('PUT', 1, { body: 'second' });
  keep('PUT', 1, { user_id: 2 });
  const send = vi.fn();

  expect(await sendWaiting(ANN, send)).toBe(1);
  expect(await sendWaiting(ANN, send)).toBe(0);
  expect(send.mock.calls).toMatchObject([[{ body: 'second' }]]);
  expect(readWrites()).toMatchObject([{ user_id: 2 }]);
});

test.each([0, 401, 429, 500, 503])('after a %d, all go on waiting', async (status) => {
  keep('PUT', 1);
  keep('PUT', 2);
  const before = readWrites();
  const send = failing(status);

  expect(await sendWaiting(ANN, send)).toBe(0);
  expect(send).toHaveBeenCalledOnce();
  expect(readWrites()).toEqual(before);
});

test('a refused write keeps its reason, holds up no other, and is not sent again', async () => {
  keep('PUT', 1);
  keep('PUT', 2);
  const send = vi.fn().mockImplementationOnce(failing(422, ['Logging ended.']));

  expect(await sendWaiting(ANN, send)).toBe(1);
  await sendWaiting(ANN, send);
  expect(send).toHaveBeenCalledTimes(2);
  expect(readWrites()).toMatchObject([{ params: { id: 1 }, refusal: 'Logging ended.' }]);
});

test('a write that replaces one on its way is not lost', async () => {
  keep('PUT', 1);
  await sendWaiting(ANN, async () => keep('DELETE', 1));
  expect(readWrites()).toMatchObject([{ call: 'DELETE /api/logs/{id}' }]);
});

test('a damaged item hides no other', () => {
  localStorage.setItem('brushwork:waiting:1:/api/logs/9', '{"call":');
  keep('PUT', 1);
  expect(readWrites()).toHaveLength(1);
});

test('whatever was logged and unlogged within a daily maximum, the server ends up with', async () => {
  const MAX = 2;
  const ids = fc.integer({ min: 1, max: 4 });
  const property = fc.asyncProperty(
    fc.uniqueArray(ids, { maxLength: MAX }),
    fc.array(ids, { maxLength: 20 }),
    async (saved, presses) => {
      emptyStorage();
      const onServer = new Set(saved);
      const onScreen = new Set(saved);
      for (const id of presses) {
        if (onScreen.delete(id)) keep('DELETE', id);
        else if (onScreen.size < MAX && onScreen.add(id)) keep('PUT', id);
      }

      await sendWaiting(ANN, async ({ call, params }) => {
        if (call.startsWith('DELETE')) onServer.delete(params.id);
        else if (onServer.has(params.id) || onServer.size < MAX) onServer.add(params.id);
        else throw new ApiError(409);
      });
      expect(onServer).toEqual(onScreen);
      expect(readWrites()).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 300 });
});
