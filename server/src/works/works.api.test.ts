import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { picture } from '../../test/pictures';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { studioOf } from '../../test/studio';
import { addDays } from '../calendar/days';
import { fileKey } from '../files/files';
import { db } from '../platform/database/database';
import { fileStore } from '../platform/file-store';
import { drainJobs } from '../platform/jobs';
import { pointEntries } from '../points/tables';

useSite();

async function setUp(user = {}, fixture = {}) {
  const program = await createProgram({
    users: [{ name: 'ann', ...user }, { name: 'bob' }],
    ...fixture,
  });
  const ann = studioOf(program, 'ann');
  const ids = (await ann.activities()).map(({ id }) => id);
  const save = (id: number, changes: object) => ann.client.put(`/api/works/${id}`, changes);
  return { program, ann, bob: studioOf(program, 'bob'), ids, save, today: program.today };
}

/** 90 points: the next log finishes the first work. */
const NEARLY_DONE = { quizzes: 2, logs: 8 };
const DONE = { quizzes: 2, logs: 9 };

describe('a canvas', () => {
  test("is painted from the participant's own photo, which only they can see", async () => {
    const { ann, bob } = await setUp({ quizzes: 3 });
    expect(await ann.current()).toMatchObject({ status: 'empty', segments_available: 0 });

    const file_id = (await ann.client.upload(await picture().jpeg().toBuffer())).data.files[0].id;
    expect((await bob.choosePicture({ works_image_id: undefined, file_id })).status).toBe(422);
    const started = await ann.choosePicture({ works_image_id: undefined, file_id });
    expect(started.data).toMatchObject({
      status: 'painting',
      final_image: null,
      segments_available: 3,
    });

    await drainJobs();
    const work = await ann.current();
    expect(work).toMatchObject({ status: 'ready', picture_name: null, final_download_url: null });
    expect((await ann.client.get(work.segments_url)).body.segments).toHaveLength(20);
    for (const { url } of [work.image, work.outline, work.final_image, work.thumbnail]) {
      expect((await sharp((await ann.client.get(url)).bytes).metadata()).format).toBe('webp');
      expect((await bob.client.get(url)).status).toBe(404);
    }
  });

  test('refuses a locked style, a shape that is off and an unknown frame, and stays empty', async () => {
    const { ann } = await setUp();
    const styles = (await ann.client.get('/api/styles')).data;
    expect(styles.filter(({ earned_on }) => earned_on).map(({ week }) => week)).toEqual([1, 2]);

    expect((await ann.choosePicture({ style_id: styles[2].id })).error).toContain(
      'unlocks in week 3',
    );
    expect((await ann.choosePicture({ aspect: 'wide' })).body.fields).toHaveProperty('aspect');
    expect((await ann.choosePicture({ frame_id: 9999 })).body.fields).toHaveProperty('frame_id');
    expect((await ann.current()).status).toBe('empty');
  });

  test('that cannot be painted says so, and can be tried again with its progress kept', async () => {
    const { ann } = await setUp({ quizzes: 2 });
    const file_id = (await ann.client.upload(await picture().png().toBuffer())).data.files[0].id;
    const bytes = await fileStore().get(fileKey(file_id));
    await fileStore().put(fileKey(file_id), Buffer.from('damaged on disk'));
    const { id } = (await ann.choosePicture({ works_image_id: undefined, file_id })).data;
    await expect
      .poll(async () => (await ann.current()).status, { timeout: 60_000, interval: 250 })
      .toBe('failed');

    await fileStore().put(fileKey(file_id), bytes);
    await ann.client.put('/api/works/reprocess', { id });
    await drainJobs();
    expect(await ann.current()).toMatchObject({ id, status: 'ready', segments_available: 2 });
  });

  test('remembers what was watched, but never more than was earned', async () => {
    const { ann, ids, save, today } = await setUp({ picture: true, quizzes: 2 });
    await ann.log(today, ids[0]);
    const { id } = await ann.current();

    expect((await save(id, { segments_revealed: 20 })).data).toMatchObject({
      segments_revealed: 4,
      completed: false,
    });
    expect((await save(id, { segments_revealed: 1 })).data.segments_revealed).toBe(4);
    await ann.unlog(today, ids[0]);
    await ann.log(today, ids[0]);
    expect(await ann.current()).toMatchObject({ segments_available: 4, segments_revealed: 2 });
  });
});

describe('finishing', () => {
  test('makes the next work, and posting credits the bonus once', async () => {
    const { ann, bob, ids, save, today } = await setUp(NEARLY_DONE);
    const { id } = await ann.current();
    expect((await save(id, { public_gallery: true, title: 'Early' })).status).toBe(409);

    await ann.log(today, ids[0]);
    expect((await ann.read()).works).toMatchObject([
      { sequence: 2, status: 'empty' },
      { id, title: '', completed: true, completed_on: today, user_completed: false },
    ]);

    const post = () => save(id, { public_gallery: true, title: 'Sea & sky' });
    const [posted] = await Promise.all([post(), post(), post(), post()]);
    expect(posted.data.flags).toEqual({
      made_final_gallery_choice: true,
      made_final_bonus_choice: true,
    });
    expect(await ann.total()).toBe(110);

    const gallery = (await bob.client.get('/api/works?get_promotion_gallery=true')).data;
    expect(gallery).toMatchObject([{ id, title: 'Sea & sky', target_work_bonus: null }]);
    const download = await bob.client.get(gallery[0].final_download_url);
    expect(download.headers['content-disposition']).toContain('Sea___sky.jpg');
    expect((await sharp(download.bytes).metadata()).width).toBe(1600);

    expect((await ann.choosePicture()).data.segments_available).toBe(2);
  });

  test('a private or removed work is in My Art only, and keeps its points', async () => {
    const { ann, bob, save } = await setUp(DONE);
    const { id } = (await ann.read()).works[1];
    const seenByBob = async () => [
      ...(await bob.client.get('/api/works?get_promotion_gallery=true')).data,
      ...(await bob.client.get(`/api/works?user_id=${ann.client.id}`)).data,
    ];

    expect((await save(id, { public_gallery: false })).data.user_completed).toBe(true);
    expect(await seenByBob()).toEqual([]);

    await save(id, { public_gallery: true });
    expect((await bob.client.put('/api/works/remove', { id })).status).toBe(404);
    await ann.client.put('/api/works/remove', { id });
    expect(await seenByBob()).toEqual([]);
    expect((await ann.client.get('/api/works?completed=true')).data).toMatchObject([{ id }]);
    expect(await ann.total()).toBe(110);
  });

  test('unlogging and relogging the last activity leaves one work, one bonus and the same total', async () => {
    const { ann, ids, save, today } = await setUp(NEARLY_DONE);
    const { id } = await ann.current();
    await ann.log(today, ids[0]);
    await save(id, { public_gallery: false });

    await ann.unlog(today, ids[0]);
    expect((await ann.log(today, ids[0])).status).toBe(200);

    const { works, total_points } = await ann.read();
    expect(works.map(({ completed }) => completed)).toEqual([false, true]);
    expect(total_points).toBe(110);
  });

  test('banked points finish a work as soon as it has a picture', async () => {
    const { ann } = await setUp({ quizzes: 5 }, { works_point_value: 20 });
    expect((await ann.choosePicture()).data).toMatchObject({
      completed: true,
      segments_available: 20,
    });
  });

  test("a declined bonus stays declined, and is nobody else's to take", async () => {
    const { ann, bob, save } = await setUp(DONE);
    const work = (await ann.read()).works[1];
    const choice = { target_work_bonus_id: work.target_work_bonus.id };

    expect((await bob.client.put('/api/works/bonus_points/accept', choice)).status).toBe(404);
    await ann.client.put('/api/works/bonus_points/decline', choice);
    expect((await ann.client.put('/api/works/bonus_points/accept', choice)).status).toBe(409);
    await save(work.id, { public_gallery: true });
    expect(await ann.total()).toBe(100);
  });
});

test('whatever a participant does, in turn or at once, the points and works add up', async () => {
  const cost = 30;
  const slot = { back: fc.nat(2), activity: fc.nat(2) };
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.record({ kind: fc.constant('log'), ...slot }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constant('unlog'), ...slot }) },
    { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('picture', 'finalise') }) },
  );
  const bursts = fc.array(fc.array(action, { minLength: 1, maxLength: 4 }), {
    minLength: 8,
    maxLength: 12,
  });

  await fc.assert(
    fc.asyncProperty(bursts, async (script) => {
      const { ann, ids, save, today } = await setUp(
        { picture: true, quizzes: 3 },
        { works_point_value: cost },
      );
      async function act({ kind, back, activity }) {
        if (kind === 'picture') return ann.choosePicture();
        if (kind === 'finalise')
          return save((await ann.read()).works.slice(0, 2).at(-1).id, { public_gallery: true });
        return ann[kind](addDays(today, -back), ids[activity]);
      }

      let finishedBefore = 0;
      for (const burst of script) {
        for (const { status } of await Promise.all(burst.map(act)))
          expect([200, 409]).toContain(status);

        const { works, total_points } = await ann.read();
        const days = (await ann.client.get(`/api/users/${ann.client.id}/entries`)).data;
        const logs = days.map((day) => day.entry_activities.length);
        const [current, ...finished] = works;
        const bonuses = finished.filter((work) => work.user_completed).length;
        const ledger = await db()
          .select()
          .from(pointEntries)
          .where(eq(pointEntries.user_id, ann.client.id));

        expect(Math.max(...logs)).toBeLessThanOrEqual(2);
        expect(total_points).toBe(15 + 10 * logs.reduce((a, b) => a + b) + 10 * bonuses);
        expect(total_points).toBe(ledger.reduce((sum, { points }) => sum + points, 0));
        expect((await ann.client.get('/api/users/me')).data.days_logged).toBe(
          logs.filter(Boolean).length,
        );
        expect(works.map((work) => work.completed)).toEqual([false, ...finished.map(() => true)]);
        expect(current.status === 'empty' || total_points < current.sequence * cost).toBe(true);
        expect(finished.length).toBeGreaterThanOrEqual(finishedBefore);
        finishedBefore = finished.length;
      }
    }),
    { seed: 2027, numRuns: 8 },
  );
});
