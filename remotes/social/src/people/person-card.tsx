import { ApiError, errorMessage, useQuery, useSession } from '@brushwork/shared/platform';
import { Avatar, Dialog, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { MapPin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { api } from '../api';
import { CardActions } from './card-actions';
import styles from './people.module.css';
import { usePeopleChanges } from './use-people-changes';
import { PEOPLE_KEY } from './use-people-search';

interface PersonCardProps {
  userId: number;
  name: string;
  onClose: () => void;
}

export function PersonCard({ userId, name, onClose }: PersonCardProps): ReactElement {
  const { user, tags } = useSession();
  usePeopleChanges();
  const {
    data: card,
    error,
    refetch,
  } = useQuery({
    queryKey: [...PEOPLE_KEY, 'card', userId],
    queryFn: async ({ signal }) =>
      (await api('GET /api/users/{id}/card', { params: { id: userId }, signal })).data,
    staleTime: 0,
  });

  function actions(): ReactNode {
    if (userId === user?.id) return <p className={styles.note}>This is you.</p>;
    if (card) return tags.includes('Participant') && <CardActions card={card} onLeave={onClose} />;
    if (error instanceof ApiError && error.status === 404) {
      return <p className={styles.note}>Not a participant in this program.</p>;
    }
    return error ? (
      <ErrorState message={errorMessage(error)} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  }

  return (
    <Dialog open size="small" title={name} onClose={onClose}>
      <div className={styles.card}>
        <Avatar name={name} src={card?.profile.image?.url} size={104} />
        {card?.location && (
          <p className={styles.place}>
            <MapPin size={16} />
            {card.location}
          </p>
        )}
        {actions()}
      </div>
    </Dialog>
  );
}
