import { type Post, wallRoutes } from '@brushwork/contracts/api/wall';
import type { Domain } from '../domain';
import { fileKey, IMAGE_CONTENT_TYPE, readStored } from '../files/files';
import { guard } from '../http/access';
import { implement } from '../http/route';
import type { Visitor } from '../http/visitor';
import { transaction } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { workPosted } from '../works/change-work';
import { deletePost, editComment, like, removeOwnTag, reportPost, unlike } from './change-post';
import { readFeed } from './feed';
import { findPost, findReader, onPost, requirePost, requireReader } from './find-post';
import { readPost } from './present';
import { forgetOldChanges } from './ranking';
import type { Reader } from './reader';
import { postAboutWork, writePost } from './write-post';

/** Answers with the post as a change leaves it. */
async function answerAfter(
  visitor: Visitor,
  id: number,
  change?: (reader: Reader, id: number) => Promise<void>,
): Promise<{ data: Post }> {
  const reader = await requireReader(visitor, onPost(id));
  await change?.(reader, id);
  return { data: await readPost(reader, id) };
}

export const wallDomain: Domain = {
  routes: implement(wallRoutes, {
    'GET /api/posts': async (call) => readFeed(await requireReader(call, call.query), call.query),

    'POST /api/posts': async (call) => {
      const { parent_post_id: parentId } = call.body;
      const draft = parentId ? { ...call.body, ...onPost(parentId) } : call.body;
      const reader = await requireReader(call, draft);
      return { data: await readPost(reader, (await writePost(reader, draft)).id) };
    },

    'GET /api/posts/{id}': (call) => answerAfter(call, call.params.id),

    'GET /api/posts/{id}/photo': async (call) => {
      const reader = await requireReader(call, onPost(call.params.id));
      const { post, rights } = await requirePost(reader, call.params.id);
      if (!post.photo_file_id || !rights.view) throw notFound('Photo');
      const body = await readStored(fileKey(post.photo_file_id));
      return { body, contentType: IMAGE_CONTENT_TYPE, immutable: 'private' };
    },

    'PUT /api/posts/{id}': (call) =>
      answerAfter(call, call.params.id, (reader, id) =>
        transaction(async () => {
          const { content, is_flagged } = call.body;
          if (content !== undefined) await editComment(reader, id, content);
          if (is_flagged !== undefined) await reportPost(reader, id, is_flagged);
        }),
      ),

    'DELETE /api/posts/{id}': async (call) => {
      await deletePost(await requireReader(call, onPost(call.params.id)), call.params.id);
      return { data: null };
    },

    'DELETE /api/posts/{id}/tags/{user_id}': (call) =>
      answerAfter(call, call.params.id, removeOwnTag),

    'POST /api/likes': (call) => answerAfter(call, call.body.likeable_id, like),
    'DELETE /api/likes': (call) => answerAfter(call, call.body.likeable_id, unlike),
  }),

  guards: {
    post: guard('Post', async (id, visitor) => {
      const reader = await findReader(visitor, onPost(id));
      return reader !== undefined && (await findPost(reader, id)) !== undefined;
    }),
  },

  listeners: [workPosted.listener(({ member, work }) => postAboutWork(member, work))],
  sweep: forgetOldChanges,
};
