import type { Comment } from '@brushwork/contracts/api/wall';
import { toast } from '@brushwork/shared/platform';
import { Flag, type LucideIcon, Tag, Trash2, Undo2, UserMinus, UserPlus } from 'lucide-react';
import { api } from '../api';
import { dropPost, refreshWall, showPost } from './post-cache';
import { typeName } from './wording';

export interface PostAction {
  label: string;
  Icon: LucideIcon;
  /** What to ask before running it. */
  question?: string;
  isDanger?: boolean;
  /** It only opens something else, so the menu closes first. */
  isImmediate?: boolean;
  run: () => unknown;
}

export async function setFollowing(userId: number, id: number, isOn: boolean): Promise<void> {
  const params = { user_id: userId, id };
  if (isOn) await api('POST /api/users/{user_id}/follows', { params, body: { id } });
  else await api('DELETE /api/users/{user_id}/follows/{id}', { params });
  await refreshWall();
}

function followAction(userId: number, author: NonNullable<Comment['user']>): PostAction {
  const { is_followed, profile } = author;
  return {
    label: `${is_followed ? 'Unfollow' : 'Follow'} ${profile.full_name}`,
    Icon: is_followed ? UserMinus : UserPlus,
    async run() {
      await setFollowing(userId, author.id, !is_followed);
      toast.success(`You ${is_followed ? 'no longer' : 'now'} follow ${profile.full_name}.`);
    },
  };
}

/** What the server says that a user may do with a post or comment. */
export function actionsFor(post: Comment, userId: number, isTagged: boolean): PostAction[] {
  const { can, id } = post;
  const type = typeName(post);
  const noun = type.toLowerCase();
  const setFlag = async (is_flagged: boolean): Promise<void> =>
    showPost((await api('PUT /api/posts/{id}', { params: { id }, body: { is_flagged } })).data);

  const actions: (PostAction | false | null)[] = [
    can.follow && post.user && followAction(userId, post.user),
    isTagged && {
      label: 'Remove Tag',
      Icon: Tag,
      question: 'Your name comes off this post. Anyone else who is tagged stays.',
      async run() {
        const params = { id, user_id: userId };
        showPost((await api('DELETE /api/posts/{id}/tags/{user_id}', { params })).data);
      },
    },
    can.report && {
      label: `Report ${type}`,
      Icon: Flag,
      question: `This ${noun} is hidden from everyone until it is restored. Only moderators learn who reported it.`,
      run: () => setFlag(true),
    },
    can.unreport && { label: `Unreport ${type}`, Icon: Undo2, run: () => setFlag(false) },
    can.delete && {
      label: `Delete ${type}`,
      Icon: Trash2,
      isDanger: true,
      question: `This ${noun} goes for good${post.depth === 0 ? ', with its comments' : ''}.`,
      async run() {
        await api('DELETE /api/posts/{id}', { params: { id } });
        dropPost(id);
        toast.success(`${type} deleted.`);
      },
    },
  ];
  return actions.flatMap((action) => action || []);
}
