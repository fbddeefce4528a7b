import { expect, test } from 'vitest';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';

useSite();

test('the mobile app needs its flag and a store link, and each phone gets its own store', async () => {
  const ios_app_link = 'https://store.example/app';
  const on = { is_mobile_enabled: true };
  const offered = await createProgram({ flags: on, ios_app_link });
  const hasTag = async ({ visitor }) =>
    (await visitor.get('/api/session')).data.tags.includes('MobileApp');
  const sentTo = async (agent) =>
    (await offered.visitor.request('GET', '/app-redirect', undefined, { 'user-agent': agent }))
      .headers.location;

  expect(await hasTag(offered)).toBe(true);
  expect(await hasTag(await createProgram({ flags: on }))).toBe(false);
  expect(await hasTag(await createProgram({ ios_app_link }))).toBe(false);
  expect([await sentTo('iPhone'), await sentTo('Android')]).toEqual([ios_app_link, '/mobile-app']);
});
