import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { expect, test } from 'vitest';
import { createProgram } from '../../test/program';
import { useSite } from '../../test/site';
import { studioOf } from '../../test/studio';

useSite();

test('readers who ask at once each see their own likes, follows and blocks', async () => {
  const fans = Array.from({ length: WALL_LIMITS.likersWithPost + 1 }, (_, index) => `fan${index}`);
  const names = ['author', 'follower', 'blocker', ...fans];
  const program = await createProgram({ users: names.map((name) => ({ name })) });
  const [author, follower, blocker, ...likers] = names.map(
    (name) => studioOf(program, name).client,
  );
  const { data: post } = await author.post('/api/posts', { content: 'Hello' });
  for (const liker of likers)
    await liker.post('/api/likes', { likeable_type: 'Post', likeable_id: post.id });
  await follower.post(`/api/users/${follower.id}/follows`, { id: author.id });
  await blocker.post('/api/blocks', { user_id: author.id });

  const readers = [author, follower, ...likers];
  const [hidden, ...pages] = await Promise.all(
    [blocker, ...readers].map((reader) => reader.get('/api/posts')),
  );

  expect([hidden.data, hidden.body.meta.total_records]).toEqual([[], 0]);
  for (const [index, reader] of readers.entries()) {
    // A single post is always read for its own reader alone.
    expect(pages[index].data).toEqual([(await reader.get(`/api/posts/${post.id}`)).data]);
  }
  expect(pages.map(({ data }) => data[0].liked)).toEqual([false, false, ...likers.map(() => true)]);
  expect(pages.filter(({ data }) => data[0].user.is_followed)).toEqual([pages[1]]);
});
