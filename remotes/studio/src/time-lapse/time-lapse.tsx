import type { Work } from '@brushwork/contracts/api/works';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { useQuery } from '@brushwork/shared/platform';
import { Frame, formatDay, IconButton, ProgressBar } from '@brushwork/shared/ui';
import { PaintingReveal } from '@brushwork/shared/ui/painting-reveal';
import { Pause, Play, RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { segmentsQuery } from '../home/queries';
import { QueryFallback } from '../loading/query-fallback';
import { canvasRatio, titleOf } from '../works/work-facts';
import styles from './time-lapse.module.css';

/** A finished work brushed in again, each part captioned with the day and deed that earned it. */
export function TimeLapse({ work }: { work: Work }): ReactElement {
  const [showing, setShowing] = useState(0);
  return <Showing key={showing} work={work} onReplay={() => setShowing(showing + 1)} />;
}

function Showing({ work, onReplay }: { work: Work; onReplay: () => void }): ReactElement {
  const { id, outline, final_image, segments_url } = work;
  const [revealed, setRevealed] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const segments = useQuery({
    ...segmentsQuery(segments_url ?? ''),
    enabled: Boolean(segments_url),
  });
  const timeline = useQuery({
    queryKey: ['studio', 'timeline', id],
    queryFn: async () => (await api('GET /api/works/{id}/timeline', { params: { id } })).data,
  });
  const step = timeline.data?.[Math.min(revealed, SEGMENTS_PER_WORK - 1)];

  if (!segments.data || !step || !outline || !final_image) {
    return <QueryFallback what="The time-lapse" queries={[segments, timeline]} />;
  }
  const playOrPause = isPaused
    ? { label: 'Play', icon: <Play />, onClick: () => setPaused(false) }
    : { label: 'Pause', icon: <Pause />, onClick: () => setPaused(true) };
  const control =
    revealed < SEGMENTS_PER_WORK
      ? playOrPause
      : { label: 'Replay', icon: <RotateCcw />, onClick: onReplay };

  return (
    <div className={styles.timeLapse}>
      <Frame src={work.frame_image?.url} ratio={canvasRatio(work.aspect)}>
        <PaintingReveal
          outlineUrl={outline.url}
          paintingUrl={final_image.url}
          segments={segments.data}
          revealed={0}
          available={isPaused ? revealed : SEGMENTS_PER_WORK}
          onRevealed={setRevealed}
          label={titleOf(work)}
        />
      </Frame>
      <ProgressBar label="Time-lapse" value={revealed} max={SEGMENTS_PER_WORK} notched />
      <div className={styles.caption}>
        <p>
          <strong>{formatDay(step.date)}</strong>
          <span>{step.label ?? 'The finishing touches'}</span>
        </p>
        <IconButton variant="secondary" {...control} />
      </div>
    </div>
  );
}
