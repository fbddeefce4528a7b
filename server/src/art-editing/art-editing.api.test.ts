import { beforeAll, expect, test } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { picture } from '../../test/pictures';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { studioOf } from '../../test/studio';
import { drainJobs } from '../platform/jobs';
import { defaultPromotion } from '../promotions/queries';

useSite();

let master: Client;
beforeAll(async () => {
  master = await new Client(DASHBOARD).signIn(await createStaff('Master', await createProgram()));
});

const upload = async () => (await master.upload(await picture().png().toBuffer())).data.files[0].id;
const names = ({ data }) => data.map(({ name }) => name);
async function start(fixture = {}) {
  const program = await createProgram({ users: [{ name: 'ann' }], ...fixture });
  return { program, ann: program.people.ann, at: `/api/promotions/${program.promotion.id}` };
}

test('a new style gets a sample, and reaches participants through a collection', async () => {
  const { ann, at } = await start();
  const settings = { brush_size: 2, detail: 0.5, vibrance: 1 };
  const values = { name: 'Big paper', renderer: 'cut_paper', settings };
  const style = (await master.post('/api/styles', values)).data;
  const [other] = (await master.get('/api/styles/all?search=pastel')).data;
  const styles = [{ id: style.id }, { id: other.id }];
  const collection = (await master.post('/api/collections', { name: 'Two', styles })).data;
  expect(collection).toMatchObject({ style_count: 2, styles: [{ week: 1 }, { week: 2 }] });
  await master.put(at, { collection_id: collection.id });
  await drainJobs();
  await drainJobs();

  const offered = await ann.get('/api/styles');
  expect(names(offered)).toEqual(['Big paper', other.name]);
  expect((await ann.get(offered.data[0].sample.url)).status).toBe(200);
  const preview = (await master.post('/api/styles/previews', values)).data;
  expect((await master.get(preview.image.url)).headers['content-type']).toBe('image/webp');

  const own = `/api/collections/${collection.id}`;
  expect((await master.delete(`/api/styles/${style.id}`)).error).toMatch(/out of the collection/);
  expect((await master.delete(own)).error).toMatch(/uses this collection/);
  expect((await master.put(own, { name: 'Two', styles: [styles[1], styles[1]] })).status).toBe(422);
  const change = { name: 'One', styles: [styles[1]], revision: collection.revision };
  expect((await master.put(own, change)).data.styles).toMatchObject([{ id: other.id, week: 1 }]);
  expect((await master.put(own, change)).status).toBe(409);
  expect((await master.delete(`/api/styles/${style.id}`)).status).toBe(200);
});

test("a promotion's libraries are its own to add to and take from", async () => {
  const { ann, at } = await start();
  const neighbour = await start();
  const [inherited] = (await ann.get(`${at}/works_images`)).data;
  const values = { name: 'Our roof', category: 'Office', file_id: await upload() };
  const added = (await master.post(`${at}/works_images`, values)).data;
  expect((await master.post(`${at}/works_images`, values)).data.id).toBe(added.id);
  await master.delete(`${at}/works_images/${inherited.id}`);
  await master.post(`${at}/frame_images`, {
    name: 'Tall oak',
    category: 'tall',
    file_id: await upload(),
  });
  await master.post(`${at}/profile_images`, { name: 'Logo', file_id: await upload() });

  const pictures = await ann.get(`${at}/works_images`);
  expect(pictures.data.at(-1)).toMatchObject({ name: 'Our roof', category: 'office' });
  expect((await ann.get(pictures.data.at(-1).thumbnail.url)).status).toBe(200);
  expect(names(pictures)).not.toContain(inherited.name);
  expect((await ann.get(`${at}/frame_images`)).data.at(-1)).toMatchObject({ category: 'tall' });
  expect(names(await ann.get('/api/profile_images'))).toContain('Logo');
  const theirs = names(await neighbour.ann.get(`${neighbour.at}/works_images`));
  expect([theirs.includes(inherited.name), theirs.includes('Our roof')]).toEqual([true, false]);

  await master.put(`${at}/works_images/${inherited.id}`, { hidden: false });
  await master.delete(`${at}/works_images/${added.id}`);
  expect(names(await ann.get(`${at}/works_images`))).toEqual(theirs);
  expect((await master.get(`${at}/works_images/${added.id}`)).status).toBe(404);
});

test('a deleted frame stays on the work that hangs in it', async () => {
  const { program, ann, at } = await start();
  const frame = (
    await master.post(`${at}/frame_images`, { name: 'Driftwood', file_id: await upload() })
  ).data;
  const studio = studioOf(program, 'ann');
  await studio.choosePicture({ frame_id: frame.id });
  await master.delete(`${at}/frame_images/${frame.id}`);

  expect(names(await ann.get(`${at}/frame_images`))).not.toContain('Driftwood');
  expect(JSON.stringify(await studio.current())).toContain(frame.file_id);
});

test("the default's new pictures reach a launched promotion only when its library is updated", async () => {
  const running = await start();
  const unlaunched = await start({ launched: false, day: -30 });
  const values = { name: 'Fresh', category: 'sky', file_id: await upload() };
  const defaults = `/api/promotions/${(await defaultPromotion()).id}/works_images`;
  await master.post(defaults, values);
  const offeredIn = async ({ at }) => names(await master.get(`${at}/works_images`));

  expect(await offeredIn(unlaunched)).toContain('Fresh');
  expect(await offeredIn(running)).not.toContain('Fresh');
  expect((await master.get(`${running.at}/update_library`)).data.new_pictures).toBe(1);
  await master.post(`${running.at}/update_library`);
  expect(await offeredIn(running)).toContain('Fresh');

  await master.post(defaults, values);
  expect((await master.get(`${running.at}/update_library`)).data.new_pictures).toBe(0);
});

test("blurring is for the site's images and the caller's own", async () => {
  const { ann } = await start();
  const blur = (id) => master.put('/api/files/blur', { image_path: `/api/files/${id}` });
  expect((await blur(await upload())).data.blur_url).toMatch(/^data:image\/webp;base64,/);
  expect(
    (await blur((await ann.upload(await picture().png().toBuffer())).data.files[0].id)).status,
  ).toBe(422);
});
