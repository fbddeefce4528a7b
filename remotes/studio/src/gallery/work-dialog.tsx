import type { Work } from '@brushwork/contracts/api/works';
import { ApiError, useUser } from '@brushwork/shared/platform';
import {
  Avatar,
  Button,
  buttonClass,
  Dialog,
  EmptyState,
  Frame,
  formatDay,
  Picture,
} from '@brushwork/shared/ui';
import { Brush, Download, Image, ImageOff } from 'lucide-react';
import { type CSSProperties, type ReactElement, useState } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { canvasRatio, titleOf } from '../works/work-facts';
import { OwnerActions } from './owner-actions';
import { useWork } from './queries';
import { Thumbnail } from './thumbnail';
import styles from './work-dialog.module.css';

const NOT_ON_SHOW = [400, 403, 404];

interface WorkDialogProps {
  id: number;
  listed: Work | undefined;
  onClose: () => void;
}

export function WorkDialog({ id, listed, onClose }: WorkDialogProps): ReactElement {
  const query = useWork(id, listed);
  const isRefused = query.error instanceof ApiError && NOT_ON_SHOW.includes(query.error.status);
  const isGone = isRefused || query.data?.completed === false;
  const work = isGone ? undefined : query.data;
  return (
    <Dialog open size="full" title={work ? titleOf(work) : 'Painting'} onClose={onClose}>
      {work && <WorkView work={work} />}
      {!work && !isGone && <QueryFallback queries={[query]} />}
      {isGone && (
        <EmptyState icon={<ImageOff />} title="This painting is not on show">
          Its artist may have taken it out of the gallery.
        </EmptyState>
      )}
    </Dialog>
  );
}

function WorkView({ work }: { work: Work }): ReactElement {
  const user = useUser();
  const [showsOriginal, setShowsOriginal] = useState(false);
  const { profile } = work.user;
  const ratio = canvasRatio(work.aspect);
  const image = showsOriginal ? work.image : work.final_image;
  const medium = [work.style?.name, work.completed_on && formatDay(work.completed_on, 'date')];

  return (
    <div className={styles.view}>
      <div className={styles.painting} style={{ '--ratio': ratio } as CSSProperties}>
        <Frame src={work.frame_image?.url} ratio={ratio}>
          <Thumbnail work={work} />
          {image && (
            <Picture src={image.url} alt={showsOriginal ? 'The original picture' : titleOf(work)} />
          )}
        </Frame>
      </div>
      <div className={styles.about}>
        <div className={styles.artist}>
          <Avatar name={profile.full_name} src={profile.image?.url} size={44} />
          <p>
            <strong>{profile.full_name}</strong>
            <small>{medium.filter(Boolean).join(', ')}</small>
          </p>
        </div>
        {work.description && <p className={styles.description}>{work.description}</p>}
        <div className={styles.buttons}>
          {work.image && (
            <Button
              variant="secondary"
              icon={showsOriginal ? <Brush /> : <Image />}
              onClick={() => setShowsOriginal(!showsOriginal)}
            >
              {showsOriginal ? 'View painting' : 'View original'}
            </Button>
          )}
          {work.final_download_url && (
            <a className={buttonClass('secondary')} href={work.final_download_url} download>
              <Download />
              Download
            </a>
          )}
        </div>
        {work.user_id === user.id && <OwnerActions work={work} />}
      </div>
    </div>
  );
}
