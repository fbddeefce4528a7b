import { expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff, type Program } from '../../test/program';
import { useSite } from '../../test/site';

useSite();

const users = [{ name: 'ada' }, { name: 'lead', role: 'Coordinator' as const }];
const request = {
  first_name: 'Sam',
  last_name: 'Reed',
  organization: 'Stores',
  email: ' Sam@Example.com ',
  message: 'I cannot find my team.',
};

const mailOf = async ({ visitor }: Program) => (await visitor.get('/api/demo/mail')).data;
const keptFor = async ({ people, promotion }: Program) =>
  (await people.lead.get(`/api/promotions/${promotion.id}/support_requests`)).data;

test('a request made before launch is kept and mailed on once, though it is retried', async () => {
  const program = await createProgram({ day: -20, launched: false, users });
  const send = () => program.visitor.post('/api/contact_requests', request);
  const answers = [...(await Promise.all([send(), send()])), await send()];

  expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
  expect(await keptFor(program)).toMatchObject([{ kind: 'contact', email: 'sam@example.com' }]);
  expect(await mailOf(program)).toMatchObject([
    { to: 'lead@example.com', text: expect.stringContaining(request.message) },
  ]);
});

test('the Masters hear from a promotion with no coordinator, and from the dashboard', async () => {
  const program = await createProgram();
  const master = await createStaff('Master', program);
  const dashboard = new Client(DASHBOARD);
  await program.visitor.post('/api/contact_requests', request);
  await dashboard.post('/api/contact_requests', request);
  expect((await dashboard.get(`/api/demo/mail?to=${master}`)).data).toHaveLength(2);
});

test('every field is required, and each problem is named', async () => {
  const { visitor } = await createProgram();
  const { status, body } = await visitor.post('/api/contact_requests', {
    first_name: '  ',
    email: 'sam',
    message: 'x'.repeat(5001),
  });
  expect(status).toBe(422);
  expect(body.fields).toEqual({
    first_name: 'First name is required.',
    last_name: 'Last name is required.',
    organization: 'Organization is required.',
    email: 'Email must be an address such as name@example.com.',
    message: 'Message must be 5000 characters or fewer.',
  });
});

test('one sender may write 20 times an hour', async () => {
  const program = await createProgram({ users });
  const statuses: number[] = [];
  for (let count = 0; count < 21; count += 1) {
    const body = { ...request, message: `Note ${count}` };
    statuses.push((await program.visitor.post('/api/contact_requests', body)).status);
  }
  expect(statuses).toEqual([...Array(20).fill(201), 429]);
  expect(await keptFor(program)).toHaveLength(20);
});

test("feedback is kept and mailed on with its rating and its sender's address", async () => {
  const program = await createProgram({ users });
  const { ada } = program.people;
  expect((await ada.post('/api/feedback', { rating: 6 })).status).toBe(422);
  await ada.post('/api/feedback', { rating: 4, message: 'More trees, please.' });

  expect(await keptFor(program)).toMatchObject([
    { kind: 'feedback', rating: 4, email: 'ada@example.com', message: 'More trees, please.' },
  ]);
  expect((await mailOf(program))[0].text).toContain('Rating: 4 out of 5');
});
