import type { Work } from '@brushwork/contracts/api/works';
import { ApiError, Slot, toast, useUser } from '@brushwork/shared/platform';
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
import { Brush, Clapperboard, Download, Image, ImageOff } from 'lucide-react';
import { type CSSProperties, type ReactElement, useState } from 'react';
import { FirstVisit } from '../guidance/first-visit';
import { onDemand } from '../loading/on-demand';
import { QueryFallback } from '../loading/query-fallback';
import { canvasRatio, titleOf } from '../works/work-facts';
import { OwnerActions } from './owner-actions';
import { useWork } from './queries';
import { FlagVeil, ReportArt, Reported } from './reporting';
import { Thumbnail } from './thumbnail';
import styles from './work-dialog.module.css';

const TimeLapse = onDemand(async () => (await import('../time-lapse/time-lapse')).TimeLapse);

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
  const [isReported, setIsReported] = useState(false);
  const work = isGone || isReported ? undefined : query.data;
  return (
    <Dialog open size="full" title={work ? titleOf(work) : 'Painting'} onClose={onClose}>
      {work && (
        <FlagVeil work={work}>
          <WorkView work={work} onReported={() => setIsReported(true)} />
        </FlagVeil>
      )}
      {isReported && <Reported id={id} onRestored={() => setIsReported(false)} />}
      {!query.data && !isGone && !isReported && (
        <QueryFallback what="This painting" queries={[query]} />
      )}
      {isGone && !isReported && (
        <EmptyState icon={<ImageOff />} title="This painting is not on show">
          Its artist may have taken it out of the gallery.
        </EmptyState>
      )}
    </Dialog>
  );
}

function WorkView({ work, onReported }: { work: Work; onReported: () => void }): ReactElement {
  const user = useUser();
  const [view, setView] = useState<'painting' | 'original' | 'time-lapse'>('painting');
  const showsOriginal = view === 'original';
  const hasTimeLapse = work.user_id === user.id && work.status === 'ready';
  const showsTimeLapse = hasTimeLapse && view === 'time-lapse';
  const { profile } = work.user;
  const ratio = canvasRatio(work.aspect);
  const image = showsOriginal ? work.image : work.final_image;
  const medium = [work.style?.name, work.completed_on && formatDay(work.completed_on, 'date')];

  function withoutTimeLapse(): void {
    setView('painting');
    toast.error('The time-lapse could not be loaded.');
  }

  return (
    <div className={styles.view}>
      <div className={styles.painting} style={{ '--ratio': ratio } as CSSProperties}>
        {showsTimeLapse ? (
          <TimeLapse work={work} onUnavailable={withoutTimeLapse} />
        ) : (
          <Frame src={work.frame_image?.url} ratio={ratio}>
            <Thumbnail work={work} />
            {image && (
              <Picture
                src={image.url}
                alt={showsOriginal ? 'The original picture' : titleOf(work)}
              />
            )}
          </Frame>
        )}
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
        {work.image && (
          <FirstVisit guide="show_original" flag="has_seen_show_original_tutorial" look="down" />
        )}
        <div className={styles.buttons}>
          {work.image && (
            <Button
              variant="secondary"
              icon={showsOriginal ? <Brush /> : <Image />}
              onClick={() => setView(showsOriginal ? 'painting' : 'original')}
            >
              {showsOriginal ? 'View painting' : 'View original'}
            </Button>
          )}
          {hasTimeLapse && (
            <Button
              variant="secondary"
              icon={<Clapperboard />}
              onClick={() => setView(showsTimeLapse ? 'painting' : 'time-lapse')}
            >
              {showsTimeLapse ? 'End time-lapse' : 'Time-lapse'}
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
        {work.public_gallery && <Slot name="comments" props={{ subject: 'Work', id: work.id }} />}
        {work.can.report && <ReportArt id={work.id} onReported={onReported} />}
      </div>
    </div>
  );
}
