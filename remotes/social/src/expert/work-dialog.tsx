import type { ExpertPromotion } from '@brushwork/contracts/api/experts';
import type { Work } from '@brushwork/contracts/api/works';
import { errorMessage, queryClient, useQuery } from '@brushwork/shared/platform';
import { Button, Dialog, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { Flag, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { CommentsPanel } from '../comments/comments-panel';
import { FlagNotice } from '../posts/flag-notice';
import type { PostAction } from '../posts/post-actions';
import { PostMenu } from '../posts/post-menu';
import styles from './expert.module.css';
import { FramedWork, GALLERY_KEY, titleOf } from './framed-work';

interface WorkDialogProps {
  promotion: ExpertPromotion;
  id: number;
  onClose: () => void;
}

function actionsFor({ id, can }: Work): PostAction[] {
  async function setFlag(is_flagged: boolean): Promise<void> {
    await api('PUT /api/works/report', { body: { id, is_flagged } });
    await queryClient.invalidateQueries({ queryKey: GALLERY_KEY });
  }
  if (can.unreport) return [{ label: 'Restore Art', Icon: Undo2, run: () => setFlag(false) }];
  const question = 'This painting is hidden from other participants until it is restored.';
  return can.report
    ? [{ label: 'Report Art', Icon: Flag, question, run: () => setFlag(true) }]
    : [];
}

export function WorkDialog({ promotion, id, onClose }: WorkDialogProps): ReactElement {
  const [isLifted, setIsLifted] = useState(false);
  const [showsOriginal, setShowsOriginal] = useState(false);
  const params = { promotion_id: promotion.id, id };
  const { data, error, refetch } = useQuery({
    queryKey: [...GALLERY_KEY, promotion.id, id],
    queryFn: () => api('GET /api/promotions/{promotion_id}/galleries/{id}', { params }),
  });
  const work = error ? undefined : data?.data;
  const shown = work?.is_flagged && !isLifted ? undefined : work;

  return (
    <Dialog open title={shown ? titleOf(shown) : 'Painting'} onClose={onClose}>
      {error && <ErrorState message={errorMessage(error)} onRetry={refetch} />}
      {!work && !error && <LoadingState />}
      {work && (
        <div className={styles.view}>
          {work.is_flagged && (
            <FlagNotice
              noun="painting"
              isShown={isLifted}
              onToggle={() => setIsLifted(!isLifted)}
            />
          )}
          {shown && (
            <div className={styles.large}>
              <FramedWork
                work={work}
                image={showsOriginal ? work.image : work.final_image}
                alt={showsOriginal ? 'The original picture' : titleOf(work)}
              />
            </div>
          )}
          <div className={styles.artist}>
            <strong>{shown?.user.profile.full_name ?? 'Flagged User'}</strong>
            {shown && (
              <Button variant="secondary" onClick={() => setShowsOriginal(!showsOriginal)}>
                {showsOriginal ? 'View painting' : 'View original'}
              </Button>
            )}
            <PostMenu title="Art options" actions={actionsFor(work)} />
          </div>
          {shown?.description && <p>{shown.description}</p>}
          {shown && promotion.is_wall_enabled && <CommentsPanel subject="Work" id={id} />}
        </div>
      )}
    </Dialog>
  );
}
