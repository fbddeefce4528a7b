import {
  ApiError,
  errorMessage,
  Link,
  Navigate,
  queryClient,
  queryOptions,
  type RouteObject,
  useBusEvent,
  usePageTitle,
  useParams,
  useQuery,
  useSearchParams,
} from '@brushwork/shared/platform';
import { buttonClass, EmptyState, ErrorState, LoadingState, Page } from '@brushwork/shared/ui';
import { MessageSquareOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import { postKey, refreshWall } from '../posts/post-cache';
import { PostCard } from '../posts/post-card';
import { useWallPaths } from '../posts/use-wall-paths';
import { Breadcrumbs } from './breadcrumbs';

const postQuery = (id: number) =>
  queryOptions({
    queryKey: postKey(id),
    queryFn: async () => (await api('GET /api/posts/{id}', { params: { id } })).data,
  });

function PostScreen(): ReactElement {
  const id = Number(useParams().id);
  const [params] = useSearchParams();
  const replyId = Number(params.get('reply')) || undefined;
  const paths = useWallPaths();
  const { data: post, error, refetch } = useQuery(postQuery(id));
  const name = (!post?.is_flagged && post?.user?.profile.full_name) || 'Flagged User';
  const title = `${name}'s Post`;
  usePageTitle(title);
  useBusEvent('post.changed', ({ post_id }) => post_id === id && void refetch());
  useBusEvent('blocks.changed', refreshWall);

  if (!post) {
    return error ? (
      <ErrorState message={errorMessage(error)} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  }
  if (post.parent_post_id) {
    return <Navigate to={`${paths.post(post.parent_post_id)}?reply=${id}`} replace />;
  }

  const wall = paths.wall(post.promotion_id);
  const toWall = (
    <Link to={wall} className={buttonClass('secondary')}>
      See all posts
    </Link>
  );
  return (
    <Page width="medium">
      <h1 className="visually-hidden">{title}</h1>
      <Breadcrumbs parent={{ label: 'All Posts', path: wall }} current={title} />
      {error instanceof ApiError && error.status === 404 ? (
        <EmptyState icon={<MessageSquareOff />} title="This post has gone" action={toWall} />
      ) : (
        <PostCard key={`${id}:${replyId}`} post={post} isAlone replyId={replyId} />
      )}
    </Page>
  );
}

/** The shell shows its "not found" page when a loader meets a 404. */
export const postRoute: RouteObject = {
  path: 'post/:id',
  Component: PostScreen,
  async loader({ params }) {
    const post = await queryClient.fetchQuery({ ...postQuery(Number(params.id)), staleTime: 0 });
    // A comment on a painting, a recipe or a tip has no page here.
    if (post.depth > 0 && !post.parent_post_id) throw new ApiError(404);
    return null;
  },
};
