import { BLANK_COMMENT, BLANK_POST, WALL_LIMITS } from '@brushwork/contracts/wall';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Client, DASHBOARD } from '../../test/client';
import { mailTo } from '../../test/mail';
import { picture } from '../../test/pictures';
import { createProgram, createStaff } from '../../test/program';
import { useSite } from '../../test/site';
import { listen } from '../../test/socket';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { locations } from '../promotions/tables';
import { deedDone } from '../users/deeds';
import { users } from '../users/tables';

useSite();

async function start(flags = {}, others = []) {
  const cast = [{ name: 'ann' }, { name: 'bob' }, { name: 'cy' }, ...others];
  const program = await createProgram({ flags, users: cast });
  return { program, ...program.people };
}

const lead = { name: 'lead', role: 'Coordinator' };
const artist = { name: 'artist', quizzes: 2, logs: 9 };

const write = async (who, content, more = {}) =>
  (await who.post('/api/posts', { content, ...more })).data;
const reply = (who, post, content) => write(who, content, { parent_post_id: post.id });
const like = (who, post) => who.post('/api/likes', { likeable_id: post.id });
const unlike = (who, post) => who.delete('/api/likes', { likeable_id: post.id });
const flag = (who, post, is_flagged = true) => who.put(`/api/posts/${post.id}`, { is_flagged });
const read = async (who, post) => (await who.get(`/api/posts/${post.id}`)).data;
const texts = async (who, query = '') =>
  (await who.get(`/api/posts?${query}`)).data.map(({ content }) => content);
const news = async (who) =>
  (await who.get('/api/notifications')).data
    .filter(({ type }) => type === 'wall_post')
    .map(({ title }) => title.replace(/^\w+ \w+ /, ''));
const setUser = (who, values) => db().update(users).set(values).where(eq(users.id, who.id));

async function befriend(one, other) {
  await one.post('/api/friendships', { friendee_id: other.id });
  await other.post('/api/friendships', { friendee_id: one.id });
}

async function postWork(who) {
  const [, { id }] = (await who.get('/api/studio')).data.works;
  await who.put(`/api/works/${id}`, { public_gallery: true, title: 'Dawn' });
  return id;
}

/** East holds Boston and Raleigh. */
async function addOffices({ promotion }) {
  const add = async (name, parent_location_id = null) => {
    const values = { promotion_id: promotion.id, name, parent_location_id };
    return (await db().insert(locations).values(values).returning())[0].id;
  };
  const east = await add('East');
  const ids = { boston: await add('Boston', east), raleigh: await add('Raleigh', east) };
  const west = await add('West');
  clearCaches();
  return { ...ids, west };
}

describe('writing', () => {
  test('markdown is rendered, and nothing in it can run or load', async () => {
    const { ann } = await start();
    const { content_html: html } = await write(
      ann,
      'One\ntwo <script>alert(1)</script> [x](javascript:alert(1)) ![i](https://example.com/i.png)\n\n|a|\n|-|\n|b|',
    );
    expect(html).toMatch(/One<br \/>\ntwo &lt;script&gt;/);
    expect(html).toContain('<td>b</td>');
    expect(html).toContain('target="_blank" rel="noopener noreferrer"');
    expect(html).not.toMatch(/<script|<img|href="javascript/);
  });

  test('blank, over-long and nested text, and a flood, are refused in words', async () => {
    const { ann, bob } = await start();
    const post = await write(ann, 'Hello');
    const comment = await reply(ann, post, 'And again');
    const refusal = async (body) => (await bob.post('/api/posts', body)).error;

    expect(await refusal({ content: ' \n' })).toBe(BLANK_POST);
    expect(await refusal({ content: '', parent_post_id: post.id })).toBe(BLANK_COMMENT);
    expect(await refusal({ content: 'x'.repeat(5001) })).toMatch(/5000 characters/);
    expect(await refusal({ content: 'x'.repeat(2001), parent_post_id: post.id })).toMatch(/2000/);
    expect(await refusal({ content: 'Deep', parent_post_id: comment.id })).toMatch(/Reply to/);
    expect((await bob.get('/api/posts?cursor=nonsense')).status).toBe(422);

    for (let count = 0; count < WALL_LIMITS.writesPerTenMinutes; count++) await write(bob, 'Hi');
    expect(await refusal({ content: 'Hi' })).toMatch(/written a lot.*Try again/);
  });

  test('tries that share a key make one post, even at once', async () => {
    const { ann } = await start();
    const tries = await Promise.all([1, 2, 3].map(() => write(ann, 'Once', { client_key: 'k' })));
    expect(new Set(tries.map(({ id }) => id)).size).toBe(1);
    expect(await texts(ann)).toEqual(['Once']);
  });

  test('only its author edits a comment', async () => {
    const { ann, bob } = await start();
    const post = await write(ann, 'Hello');
    const path = `/api/posts/${(await reply(bob, post, 'Helo')).id}`;
    expect((await ann.put(path, { content: 'Mine now' })).status).toBe(403);
    await bob.put(path, { content: 'Hello!' });
    expect((await read(ann, post)).posts).toMatchObject([{ content: 'Hello!', is_edited: true }]);
  });

  test("a photo is its uploader's to attach, and can be read while the post can", async () => {
    const { ann, bob } = await start();
    const [{ id: photo }] = (await ann.upload(await picture().png().toBuffer())).data.files;
    expect((await bob.post('/api/posts', { content: 'Taken', photo })).status).toBe(422);
    const post = await write(ann, 'Look', { photo });
    expect((await bob.get(post.photo.url)).status).toBe(200);
    await flag(bob, post);
    expect((await bob.get(post.photo.url)).status).toBe(404);
  });

  test('a share links to its item, and deeds are counted', async () => {
    const { ann, bob } = await start();
    await befriend(ann, bob);
    const deeds = [];
    onTestFinished(deedDone.listener(({ kind }) => deeds.push(kind)).attach());
    const { id } = (await ann.get('/api/tips/daily')).data;
    const share = { postable_type: 'Tip', postable_id: id, tagged_users: [bob.id] };

    expect((await write(ann, 'Good one', share)).postable).toMatchObject({ path: `/tip/${id}` });
    expect(deeds.sort()).toEqual(['tips_shared', 'wall_posts_created', 'wall_posts_tags']);
    expect(await write(ann, 'Lost', { ...share, postable_id: 999_999 })).toBeUndefined();
  });

  test('comments on a recipe stay in the promotion, and off its wall', async () => {
    const [{ ann, bob }, away] = [await start(), await start()];
    const { id } = (await ann.get('/api/recipes/daily')).data;
    await write(ann, 'Tasty', { wallable_type: 'Recipe', wallable_id: id });
    expect(await texts(bob, `wallable_type=Recipe&wallable_id=${id}`)).toEqual(['Tasty']);
    expect(await texts(away.bob, `wallable_type=Recipe&wallable_id=${id}`)).toEqual([]);
    expect(await texts(bob)).toEqual([]);
  });
});

describe('news', () => {
  test('others hear of tags, comments and likes, until the post goes', async () => {
    const { ann, bob, cy } = await start();
    await befriend(ann, bob);
    const stranger = await ann.post('/api/posts', { content: 'Hi', tagged_users: [cy.id] });
    expect(stranger.error).toBe('You can tag only your friends.');

    const post = await write(ann, 'A **good** walk', { tagged_users: [bob.id] });
    await reply(ann, post, 'My own');
    await like(ann, post);
    await reply(cy, post, 'Nice');
    await like(cy, post);
    await like(bob, post);
    await unlike(bob, post);
    expect(await news(bob)).toEqual(['tagged you in a post']);
    expect(await news(ann)).toEqual(['liked your post', 'commented on your post']);
    expect((await mailTo(bob, 'bob@example.com'))[0].text).toContain('A good walk');
    expect(await read(ann, post)).toMatchObject({ likes_count: 2, liked: true, reply_count: 2 });

    await ann.delete(`/api/posts/${post.id}`);
    expect([await news(ann), await news(bob)]).toEqual([[], []]);
  });

  test('a tag is removed only by the person tagged', async () => {
    const { ann, bob, cy } = await start();
    await befriend(ann, bob);
    await befriend(ann, cy);
    const { id } = await write(ann, 'Us', { tagged_users: [bob.id, cy.id] });
    expect((await bob.delete(`/api/posts/${id}/tags/${cy.id}`)).status).toBe(404);
    const { data } = await bob.delete(`/api/posts/${id}/tags/${bob.id}`);
    expect(data.tagged_users).toMatchObject([{ id: cy.id }]);
    expect([await news(bob), await news(cy)]).toEqual([[], ['tagged you in a post']]);
  });

  test('the socket carries only ids', async () => {
    const { program, ann, bob } = await start();
    const { events } = await listen(bob);
    const { id } = await write(ann, 'Secret');
    const payload = { post_id: id, wallable_type: 'Promotion', wallable_id: program.promotion.id };
    await expect.poll(() => events).toContainEqual({ name: 'post.created', payload });
  });
});

describe('reading', () => {
  test('filters and search', async () => {
    const { program, ann, bob, cy } = await start({ is_location_displayed: true });
    const { boston, raleigh, west } = await addOffices(program);
    await setUser(ann, { location_id: boston });
    await setUser(bob, { location_id: west });
    await setUser(cy, { location_id: raleigh });
    await befriend(ann, bob);
    await ann.post(`/api/users/${ann.id}/follows`, { id: cy.id });
    await write(ann, 'I’m 100% in');
    await write(bob, 'Tagging', { tagged_users: [ann.id] });
    await write(cy, 'Long walk');

    expect(await texts(ann, 'filter=my')).toEqual(['I’m 100% in']);
    expect(await texts(ann, 'filter=tagged')).toEqual(['Tagging']);
    expect(await texts(ann, 'filter=friends')).toEqual(['Tagging']);
    expect(await texts(ann, 'filter=location')).toEqual(['Long walk', 'I’m 100% in']);
    expect(await texts(ann, 'filter=following')).toEqual(['Long walk']);
    expect(await texts(ann, `filter=following&follow=${bob.id}`)).toEqual([]);
    expect(await texts(ann, 'query=WALK+cy')).toEqual(['Long walk']);
    expect(await texts(ann, "query=i'm+%25")).toEqual(['I’m 100% in']);
  });

  test('nobody is followed across promotions', async () => {
    const [{ ann }, away] = [await start(), await start()];
    expect((await ann.post(`/api/users/${ann.id}/follows`, { id: away.bob.id })).status).toBe(404);
  });

  test.for(['newest', 'popular', 'comments'])(
    'pages in the %s order keep their places while others are busy',
    async (sort) => {
      const { ann, bob, cy } = await start();
      const all = [];
      for (const text of 'abcdef') all.push(await write(ann, text));
      const [a, b, c] = all;
      await like(bob, b);
      const comment = await reply(bob, b, 'Yes');
      const expected = await texts(ann, `sort=${sort}`);
      expect(expected.join('')).toBe(sort === 'newest' ? 'fedcba' : 'bfedca');

      const disturbances = [
        () => Promise.all([unlike(bob, b), bob.delete(`/api/posts/${comment.id}`), like(cy, a)]),
        () => Promise.all([reply(cy, a, 'Up'), reply(cy, c, 'Up'), write(cy, 'new')]),
      ];
      const seen = [];
      let cursor = '';
      do {
        const { data, meta } = (await ann.get(`/api/posts?sort=${sort}&page_size=2${cursor}`)).body;
        seen.push(...data.map(({ content }) => content));
        cursor = meta.next_cursor && `&cursor=${meta.next_cursor}`;
        await disturbances.shift()?.();
      } while (cursor);
      expect(seen).toEqual(expected);
    },
  );

  test('a page costs the same number of queries, however long it is', async () => {
    const { ann, bob } = await start();
    await befriend(ann, bob);
    const { id } = (await ann.get('/api/recipes/daily')).data;
    const extras = { tagged_users: [bob.id], postable_type: 'Recipe', postable_id: id };
    for (const text of 'abcdefgh') {
      const post = await write(ann, text, extras);
      await like(ann, await reply(bob, post, 'Yes'));
      await like(bob, post);
    }

    const statements = vi.spyOn(db()._.session, 'prepareQuery');
    onTestFinished(() => statements.mockRestore());
    async function cost(size) {
      clearCaches();
      statements.mockClear();
      expect(await texts(bob, `sort=popular&page_size=${size}`)).toHaveLength(size);
      // Background work shares the connection, and reads none of these tables.
      const ours = /^select .*"(post\w*|users|follows|recipes)"/s;
      return statements.mock.calls.filter(([{ sql }]) => ours.test(sql)).length;
    }
    await cost(1);
    const short = await cost(1);
    expect(short).toBeGreaterThan(0);
    expect(await cost(8)).toBe(short);
  });

  test("the wall's total counts old and new posts, less those hidden from the reader", async () => {
    const { ann, bob, cy } = await start();
    const totals = () =>
      Promise.all(
        [ann, cy].map(async (who) => (await who.get('/api/posts')).body.meta.total_records),
      );
    const [old] = [await write(ann, 'Old'), await write(bob, 'Old too')];
    await reply(cy, old, 'A comment');
    await ann.put('/api/demo/clock', { now: new Date(Date.now() + 120_000).toISOString() });
    expect(await totals()).toEqual([2, 2]);

    await write(bob, 'New');
    expect(await totals()).toEqual([3, 3]);
    await bob.post('/api/blocks', { user_id: ann.id });
    expect(await totals()).toEqual([1, 3]);
    await ann.delete(`/api/posts/${old.id}`);
    expect(await totals()).toEqual([0, 2]);
  });

  test('a friends-only wall shows you, your friends and experts', async () => {
    const { ann, bob, cy } = await start({ is_wall_friends_only: true });
    await setUser(cy, { is_wall_expert: true });
    const post = await write(bob, 'Bob');
    await write(cy, 'Expert');
    await write(ann, 'Mine');

    expect(await texts(ann)).toEqual(['Mine', 'Expert']);
    expect((await ann.get('/api/posts')).body.meta.needs_friends).toBe(true);
    expect((await like(ann, post)).status).toBe(404);
    await befriend(ann, bob);
    expect(await texts(ann)).toEqual(['Mine', 'Expert', 'Bob']);
  });

  test("a block hides each one's posts and comments from the other", async () => {
    const { ann, bob, cy } = await start();
    const post = await write(cy, 'Open');
    await reply(bob, post, 'From Bob');
    await write(bob, 'Bob');
    const hers = await write(ann, 'Ann');
    await ann.post('/api/blocks', { user_id: bob.id });

    expect(await texts(ann)).toEqual(['Ann', 'Open']);
    expect(await read(ann, post)).toMatchObject({ posts: [], reply_count: 0 });
    expect(await read(cy, post)).toMatchObject({ reply_count: 1 });
    expect(await reply(bob, hers, 'Hello?')).toBeUndefined();
  });
});

describe('moderation', () => {
  test('a reported post is redacted, and only moderators learn who reported it', async () => {
    const { ann, bob, cy, lead: coordinator } = await start({}, [lead]);
    const post = await write(ann, 'Rude words');
    const comment = await reply(cy, post, 'Quoting the rude words');
    for (const who of [ann, coordinator]) expect((await flag(who, post)).status).toBe(403);
    await flag(bob, post);

    for (const who of [bob, cy]) {
      expect(JSON.stringify((await who.get('/api/posts')).body)).not.toMatch(/rude|Ann/i);
      expect(await read(who, post)).toMatchObject({ user_id: null, flagged_by: null });
      expect(await texts(who, 'query=rude')).toEqual([]);
      expect(await read(who, comment)).toBeUndefined();
    }
    expect(await read(ann, post)).toMatchObject({ content: 'Rude words', flagged_by: null });
    expect(await read(coordinator, post)).toMatchObject({ user_id: ann.id, flagged_by: bob.id });

    for (const who of [ann, cy]) expect((await flag(who, post, false)).status).toBe(403);
    expect((await flag(coordinator, post, false)).data.is_flagged).toBe(false);
    expect((await flag(bob, post)).status).toBe(409);
    await flag(cy, post);
    expect((await flag(cy, post, false)).data.content).toBe('Rude words');
  });

  test('coordinators delete only within their region', async () => {
    const { program, ann, bob, cy, regional, local } = await start({}, [
      { name: 'regional', role: 'Regional Coordinator' },
      { name: 'local', role: 'Location Coordinator' },
    ]);
    const { boston, raleigh, west } = await addOffices(program);
    for (const who of [ann, regional, local]) await setUser(who, { location_id: boston });
    await setUser(bob, { location_id: raleigh });
    await setUser(cy, { location_id: west });
    const all = [await write(ann, 'Boston'), await write(bob, 'Raleigh'), await write(cy, 'West')];
    const deletable = (who) =>
      Promise.all(all.map(async (one) => (await read(who, one)).can.delete));

    expect(await deletable(regional)).toEqual([true, true, false]);
    expect(await deletable(local)).toEqual([true, false, false]);
    expect(await deletable(bob)).toEqual([false, true, false]);
    expect((await local.delete(`/api/posts/${all[1].id}`)).status).toBe(403);
    expect((await regional.delete(`/api/posts/${all[1].id}`)).status).toBe(200);
  });

  test('an expert posts from the dashboard, out of the reach of participants', async () => {
    const { program, ann, lead: coordinator } = await start({}, [lead]);
    const { id } = program.promotion;
    const poster = await new Client(DASHBOARD).signIn(await createStaff('Poster', program));
    const { events } = await listen(poster);
    const choices = (await poster.get('/api/wall_expert/promotions')).data;
    expect(choices).toContainEqual(expect.objectContaining({ id }));
    expect((await poster.post('/api/posts', { content: 'Where?' })).status).toBe(422);

    const post = await write(poster, 'Advice', { wallable_id: id });
    expect(await read(ann, post)).toMatchObject({ user: { is_wall_expert: true } });
    expect((await flag(ann, post)).status).toBe(403);
    expect((await coordinator.delete(`/api/posts/${post.id}`)).status).toBe(403);
    await expect.poll(() => events.map(({ name }) => name)).toContain('post.created');
    expect((await poster.delete(`/api/posts/${post.id}`)).status).toBe(200);
  });

  test('a reported work is hidden with its automatic post and comments, until restored', async () => {
    const people = await start({ is_automatic_wall_post_enabled: true }, [lead, artist]);
    const { ann, bob } = people;
    const id = await postWork(people.artist);
    await people.artist.put('/api/works/remove', { id });
    expect(await texts(ann)).toEqual([]);
    await postWork(people.artist);
    expect((await ann.get('/api/posts')).data).toMatchObject([{ postable: { title: 'Dawn' } }]);
    const comment = await write(ann, 'Lovely', { wallable_type: 'Work', wallable_id: id });
    expect(await news(people.artist)).toEqual(['commented on your painting']);

    await bob.put('/api/works/report', { id });
    expect((await ann.get('/api/works?get_promotion_gallery=true')).data).toEqual([]);
    expect((await ann.get(`/api/works/${id}/files/original`)).status).toBe(404);
    expect([await texts(ann), await read(ann, comment)]).toEqual([[], undefined]);
    for (const who of [people.artist, people.lead]) {
      expect((await who.get(`/api/works/${id}`)).data.is_flagged).toBe(true);
    }

    const restore = (who) => who.put('/api/works/report', { id, is_flagged: false });
    expect((await restore(people.artist)).status).toBe(403);
    await restore(people.lead);
    expect((await bob.get(`/api/works/${id}`)).data.can.report).toBe(false);
    expect(await texts(ann)).toHaveLength(1);
  });
});
