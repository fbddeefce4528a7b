import { expect, test } from 'vitest';
import { z } from 'zod';
import { breakingChanges } from './api-changes';

const json = (shape, io) => ({
  content: { 'application/json': { schema: z.toJSONSchema(z.object(shape), { io }) } },
});

const BODY = { title: z.string().max(80), mood: z.enum(['calm', 'glad']).nullable() };
const ANSWER = { id: z.int(), tags: z.array(z.object({ name: z.string() })) };

const api = ({ body = BODY, answer = ANSWER, parameters = [], method = 'post' } = {}) => ({
  paths: {
    '/notes': {
      [method]: {
        parameters,
        requestBody: json(body, 'input'),
        responses: { 200: json(answer, 'output') },
      },
    },
  },
});

test('adding breaks nothing', () => {
  const larger = api({
    body: {
      title: z.string().max(100).optional(),
      mood: z.enum(['calm', 'glad', 'sad']).nullable(),
      pinned: z.boolean().default(false),
    },
    answer: { ...ANSWER, created_at: z.string() },
    parameters: [{ name: 'page', in: 'query' }],
  });
  expect(breakingChanges(api(), larger)).toEqual([]);
});

test.for([
  ['is gone', { method: 'put' }],
  ['query.page is now required', { parameters: [{ name: 'page', in: 'query', required: true }] }],
  ['body.text is now required', { body: { ...BODY, text: z.string() } }],
  ['body.title is gone', { body: { mood: BODY.mood } }],
  ['body.title has a tighter maxLength', { body: { ...BODY, title: z.string().max(40) } }],
  [
    'body.mood has a tighter list of values',
    { body: { ...BODY, mood: z.enum(['calm']).nullable() } },
  ],
  ['body.mood has another type', { body: { ...BODY, mood: z.enum(['calm', 'glad']) } }],
  ['200.id has another type', { answer: { ...ANSWER, id: z.int().nullable() } }],
  ['200.id is now optional', { answer: { ...ANSWER, id: z.int().optional() } }],
  ['200.tags[].name is gone', { answer: { ...ANSWER, tags: z.array(z.object({})) } }],
])('POST /notes %s', ([problem, change]) => {
  expect(breakingChanges(api(), api(change))).toContain(`POST /notes ${problem}`);
});
