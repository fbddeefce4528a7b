import { DEVICE_LIMITS } from '@brushwork/contracts/thresholds';
import { describe, expect, test } from 'vitest';
import { auditOf, sessionOf } from '../../test/accounts';
import { Client, DASHBOARD } from '../../test/client';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { addDays } from '../calendar/days';
import { devices } from '../devices/tables';
import { db } from '../platform/database/database';
import { spend } from '../platform/rate-limit';

useSite();

let master: Client;

/** Steps pay 5 from 5,000 and 12 from 10,000, and minutes 3 from 30. Ann has no points. */
async function setUp(flags = {}, fixture = {}) {
  const program = await createProgram({
    users: [{ name: 'ann' }],
    flags: { is_devices_enabled: true, ...flags },
    ...fixture,
  });
  master ??= await new Client(DASHBOARD).signIn(await createStaff('Master', program));
  const path = `/api/promotions/${program.promotion.id}/point_thresholds`;
  const add = async (pointable_type: string, min: number, value: number) =>
    (await master.post(path, { pointable_type, min, value })).data;
  const low = await add('Step', 5000, 5);
  const high = await add('Step', 10_000, 12);
  await add('Minute', 30, 3);

  const { ann } = program.people;
  const device = (await ann.post('/api/devices', { name: 'Phone' })).data;
  return {
    ...program,
    ann,
    path,
    low,
    high,
    device,
    total: async () => (await ann.get('/api/users/me')).data.total_points,
    type: (body: object, day = program.today) => ann.put(`/api/entries/${day}/amounts`, body),
    send: (body: object, token = device.token) =>
      program.visitor.request('POST', '/api/device_readings', body, {
        origin: '',
        authorization: `Bearer ${token}`,
      }),
  };
}

describe('thresholds', () => {
  test('bad, repeated, stale and foreign edits are refused', async () => {
    const { path, low } = await setUp();
    const faultsIn = async (body: object) =>
      Object.keys((await master.post(path, body)).body.fields);
    expect(await faultsIn({ pointable_type: 'Step', value: 5 })).toEqual(['min']);
    expect(await faultsIn({ pointable_type: 'Step', min: 5000, value: 9 })).toEqual(['min']);
    expect(await faultsIn({ pointable_type: 'Minute', min: 1441, value: 9 })).toEqual(['min']);
    expect(await faultsIn({ value: 0 })).toEqual(['value']);
    expect(await faultsIn({ value: 5, pointable_id: 999_999 })).toEqual(['pointable_id']);

    const edit = (value: number) =>
      master.put(`${path}/${low.id}`, { value, revision: low.revision });
    expect((await edit(6)).data).toMatchObject({ pointable_type: 'Step', min: 5000, value: 6 });
    expect((await edit(7)).status).toBe(409);
    const elsewhere = `/api/promotions/1/point_thresholds/${low.id}`;
    expect((await master.delete(elsewhere)).status).toBe(404);
    expect((await master.get(path)).data).toHaveLength(3);
  });

  test('a new one is for behaviors, and pays for a tick under its label', async () => {
    const { path, ann, promotion, today } = await setUp({}, { competition: {} });
    const span = `from=${promotion.starts_on}&to=${today}`;
    const [{ id, days }] = (await ann.get(`/api/users/${ann.id}/behaviors?${span}`)).data;
    const added = await master.post(path, { pointable_id: id, value: 8, value_label: 'Well done' });
    expect(added.data.pointable_type).toBe('Behavior');

    await ann.put(`/api/entries/${days[0].date}/behaviors/${id}`);
    const week = (await ann.get(`/api/users/${ann.id}/entries?wk=1`)).data;
    expect(week.flatMap((entry) => entry.extra_points)).toEqual([
      { source: 'behavior', label: 'Well done', points: 8 },
    ]);
  });

  test('only the highest met pays, and a lower amount gives back the difference', async () => {
    const { type, total, today } = await setUp();
    for (const [steps, points] of [
      [4999, 0],
      [5000, 5],
      [20_000, 12],
      [9999, 5],
      [null, 0],
    ]) {
      await type({ steps });
      expect([steps, await total()]).toEqual([steps, points]);
    }
    await type({ steps: 10_000, minutes: 30 });
    await type({ steps: 5000 }, addDays(today, -1));
    expect(await total()).toBe(20);
    expect((await type({ steps: 5000 }, addDays(today, 1))).status).toBe(422);
    expect((await type({ minutes: -1 })).body.fields).toHaveProperty('minutes');
  });

  test('points outlast their threshold until the amount is lowered', async () => {
    const { type, total, path, high } = await setUp();
    await type({ steps: 11_000 });
    await master.delete(`${path}/${high.id}`);
    await type({ steps: 12_000 });
    expect(await total()).toBe(12);
    await type({ steps: 6000 });
    expect(await total()).toBe(5);
  });
});

describe('devices', () => {
  test('readings pay once, however they overlap, and each day has its own result', async () => {
    const { send, total, today, ann } = await setUp();
    const readings = [
      { date: addDays(today, -1), steps: 5000 },
      { date: addDays(today, 1), steps: 5000 },
      { steps: 10_000, minutes: 30.9 },
    ];
    const answers = await Promise.all([1, 2, 3, 4].map(() => send({ readings })));
    for (const { data } of answers) {
      expect(data).toMatchObject([
        { status: 'saved', steps: { points: 5 } },
        { status: 'refused', reason: "That day hasn't come yet." },
        { date: today, steps: { points: 12 }, minutes: { amount: 30, points: 3 } },
      ]);
    }
    expect(await total()).toBe(20);
    expect((await ann.get('/api/all_activity')).data.total_points).toBe(20);
  });

  test('unclear and oversized readings are refused whole, and so are too many calls', async () => {
    const { send, total, ann } = await setUp();
    const day = { steps: 5000 };
    for (const body of [
      {},
      { steps: '5000' },
      { steps: 200_001 },
      { readings: [day, day] },
      { ...day, readings: [day] },
      { readings: Array(DEVICE_LIMITS.daysPerCall + 1).fill(day) },
    ]) {
      expect([body, (await send(body)).status]).toEqual([body, 422]);
    }
    const calls = { name: 'device-readings', max: Infinity, windowMinutes: 60, message: '' };
    await spend(calls, ann.id, DEVICE_LIMITS.callsPerHour);
    expect((await send(day)).status).toBe(429);
    expect(await total()).toBe(0);
  });

  test("a device's first call tells its owner, and later ones do not", async () => {
    const { send, ann } = await setUp();
    const unread = async () =>
      (await ann.get('/api/notifications?filter=unread')).data.filter(
        ({ type }) => type === 'device',
      );
    await send({ steps: 1 });
    const [notice] = await unread();
    expect(notice).toMatchObject({ title: 'Device connected', link: '/settings/devices' });
    await ann.post('/api/notifications/mark_as_read', { ids: [notice.id] });
    await send({ steps: 2 });
    expect(await unread()).toEqual([]);
  });

  test('a token is kept hashed, works in one promotion, and ends when revoked', async () => {
    const { send, ann, device, people } = await setUp(
      {},
      { users: [{ name: 'ann' }, { name: 'bob' }] },
    );
    const day = { steps: 1 };
    expect(JSON.stringify(await db().select().from(devices))).not.toContain(device.token);
    expect((await (await setUp()).send(day, device.token)).status).toBe(401);
    expect((await ann.post('/api/device_readings', day)).status).toBe(401);
    expect((await ann.post('/api/devices', { name: 'Phone' })).status).toBe(422);
    expect((await people.bob.delete(`/api/devices/${device.id}`)).status).toBe(404);

    expect((await send(day)).status).toBe(200);
    expect((await master.get(`/api/users/${ann.id}/devices`)).data).toEqual([
      {
        id: device.id,
        name: 'Phone',
        created_at: device.created_at,
        last_used_at: expect.any(String),
      },
    ]);
    await master.delete(`/api/users/${ann.id}/devices/${device.id}`);
    const { promotion } = await sessionOf(ann);
    expect(await auditOf(master, `promotion_id=${promotion.id}&user_id=${ann.id}`)).toHaveLength(1);
    expect((await send(day)).status).toBe(401);

    const second = (await ann.post('/api/devices', { name: 'Phone' })).data;
    await ann.delete(`/api/devices/${second.id}`);
    expect((await send(day, second.token)).status).toBe(401);
  });

  test('a reading replaces a typed amount, which then stays as it was sent', async () => {
    const { send, type, total } = await setUp();
    await type({ steps: 10_000 });
    await send({ steps: 5000 });
    expect((await type({ steps: 10_000 })).status).toBe(403);
    expect((await type({ minutes: 30 })).data.steps.can_type).toBe(false);
    expect(await total()).toBe(8);
  });

  test('with the override, a correction outlasts later readings until it is cleared', async () => {
    const { send, type, total } = await setUp({ is_manual_override_enabled: true });
    await send({ steps: 100 });
    await type({ steps: 10_000 });
    expect((await send({ steps: 5000 })).data[0].steps).toEqual({
      amount: 10_000,
      device_amount: 5000,
      points: 12,
    });
    await type({ steps: null });
    expect(await total()).toBe(5);
  });

  test('without manual logging, only a device gives amounts', async () => {
    const { send, type, total } = await setUp({
      disable_manual_logging: true,
      is_manual_override_enabled: true,
    });
    expect((await type({ steps: 10_000 })).status).toBe(403);
    await send({ steps: 5000 });
    expect((await type({ steps: 10_000 })).status).toBe(403);
    expect(await total()).toBe(5);
  });

  test('onboarding has a device step only where devices are on', async () => {
    const stepsWith = async (is_devices_enabled: boolean) => {
      const users = [{ name: 'ann', onboarded: false }];
      const { people } = await createProgram({ users, flags: { is_devices_enabled } });
      return (await people.ann.get('/api/onboarding')).data.map(({ key }) => key);
    };
    expect((await stepsWith(true)).slice(2, 4)).toEqual(['emotional_survey', 'connect_device']);
    expect(await stepsWith(false)).not.toContain('connect_device');
  });
});
