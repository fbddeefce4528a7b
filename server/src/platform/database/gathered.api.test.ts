import { expect, test, vi } from 'vitest';
import { createProgram } from '../../../test/program';
import { useSite } from '../../../test/site';
import { studioOf } from '../../../test/studio';
import { transaction } from './database';
import { gathered } from './gathered';

useSite();

const echo = () => vi.fn(async (asks) => [...asks]);

test('asks of one kind and turn share a read, and a later one has its own', async () => {
  const ask = gathered(echo(), (number: number) => String(number % 2));
  expect(await Promise.all([ask(1), ask(2), ask(3)])).toEqual([[1, 3], [2], [1, 3]]);
  expect(await ask(5)).toEqual([5]);
});

test('a read takes at most 100 asks', async () => {
  const read = echo();
  await Promise.all(Array.from({ length: 250 }, gathered(read)));
  expect(read.mock.calls.map(([asks]) => asks.length)).toEqual([100, 100, 50]);
});

test('a transaction reads alone', async () => {
  const ask = gathered(echo());
  expect(await transaction(() => Promise.all([ask(1), ask(2)]))).toEqual([[1], [2]]);
});

test('people who ask at once each get their own answer', async () => {
  const users = [1, 2, 3].map((quizzes) => ({
    name: `p${quizzes}`,
    picture: true,
    quizzes,
    logs: quizzes,
  }));
  const program = await createProgram({ day: 3, users });
  const clients = users.map(({ name }) => studioOf(program, name).client);

  for (const path of [
    '/api/studio',
    '/api/users/{id}/entries',
    `/api/promotions/${program.promotion.id}/leaderboard`,
  ]) {
    const read = async (client) => (await client.get(path.replace('{id}', client.id))).body;
    const inTurn = [];
    for (const client of clients) inTurn.push(await read(client));
    expect(new Set(inTurn.map((body) => JSON.stringify(body))).size).toBe(3);
    expect(await Promise.all(clients.map(read))).toEqual(inTurn);
  }
});
