import type { Follow } from '@brushwork/contracts/api/follows';
import {
  errorMessage,
  Link,
  Navigate,
  toast,
  useMutation,
  useParams,
  usePromotion,
  useQuery,
  useUser,
} from '@brushwork/shared/platform';
import { Button, Card, EmptyState, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { UserPlus, UsersRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { api } from '../api';
import { PersonList, PersonRow, Row } from '../people/person-row';
import { setFollowing } from '../posts/post-actions';
import { WALL_KEY } from '../posts/post-cache';
import { Breadcrumbs } from './breadcrumbs';
import { FOLLOWING_PATH } from './views';
import { Wall } from './wall';
import styles from './wall.module.css';

const EVERYONE = 'All Following';

function WithFollows({ children }: { children: (follows: Follow[]) => ReactNode }): ReactNode {
  const params = { user_id: useUser().id };
  const { data, error, refetch } = useQuery({
    queryKey: [...WALL_KEY, 'follows'],
    queryFn: () => api('GET /api/users/{user_id}/follows', { params }),
  });
  if (data) return children(data.data);
  return error ? <ErrorState message={errorMessage(error)} onRetry={refetch} /> : <LoadingState />;
}

function FollowRow({ person }: { person: Follow }): ReactElement {
  const name = person.profile.full_name;
  const unfollow = useMutation({
    mutationFn: () => setFollowing(person.user_id, person.id, false),
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <PersonRow
      person={person}
      name={<Link to={`view/${person.id}`}>{name}</Link>}
      detail="See their posts"
    >
      <Button
        variant="secondary"
        aria-label={`Unfollow ${name}`}
        busy={unfollow.isPending}
        onClick={() => unfollow.mutate()}
      >
        Unfollow
      </Button>
    </PersonRow>
  );
}

function FollowList({ follows }: { follows: Follow[] }): ReactElement {
  if (follows.length === 0) {
    return (
      <EmptyState icon={<UserPlus />} title="You follow nobody yet">
        Open the options on someone's post and choose Follow. Their posts are then gathered here.
      </EmptyState>
    );
  }
  const group = (
    <span className={styles.group}>
      <UsersRound size={22} />
    </span>
  );
  return (
    <Card>
      <PersonList label="Following">
        <Row
          picture={group}
          name={<Link to="view/all">{EVERYONE}</Link>}
          detail="Their posts, all together"
        />
        {follows.map((person) => (
          <FollowRow key={person.id} person={person} />
        ))}
      </PersonList>
    </Card>
  );
}

export function FollowingScreen(): ReactElement {
  return <WithFollows>{(follows) => <FollowList follows={follows} />}</WithFollows>;
}

function FollowedWall({ follows }: { follows: Follow[] }): ReactElement {
  const promotion = usePromotion();
  const { filter } = useParams();
  const person = follows.find(({ id }) => String(id) === filter);
  if (!person && filter !== 'all') return <Navigate to={FOLLOWING_PATH} replace />;
  return (
    <>
      <Breadcrumbs
        parent={{ label: 'Return to List', path: FOLLOWING_PATH }}
        current={person?.profile.full_name ?? EVERYONE}
      />
      <Wall
        view={{ wallable_id: promotion.id, filter: 'following', follow: person?.id }}
        empty={{ title: 'No posts yet', text: 'What they write will show here.' }}
      />
    </>
  );
}

export function FollowedScreen(): ReactElement {
  return <WithFollows>{(follows) => <FollowedWall follows={follows} />}</WithFollows>;
}
