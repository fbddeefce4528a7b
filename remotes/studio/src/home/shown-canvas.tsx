import type { Work } from '@brushwork/contracts/api/works';
import { useBusEvent, useQuery } from '@brushwork/shared/platform';
import { Button, Picture, ProgressBar } from '@brushwork/shared/ui';
import { PaintingReveal } from '@brushwork/shared/ui/painting-reveal';
import { Brush, CircleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { titleOf } from '../works/work-facts';
import { segmentsQuery } from './queries';
import styles from './shown-canvas.module.css';
import type { Reveal } from './use-reveal';

interface ShownCanvasProps {
  work: Work;
  reveal: Reveal;
  /** Holds new segments back while something covers the painting. */
  paused: boolean;
}

/** What is inside the frame of the work in the middle of the wall. */
export function ShownCanvas(props: ShownCanvasProps): ReactElement {
  const { work } = props;
  if (work.status === 'painting') return <BeingPainted work={work} />;
  if (work.status === 'failed') {
    return (
      <div className={styles.canvas}>
        <CircleAlert strokeWidth={1.25} />
        <p>This picture couldn't be painted</p>
      </div>
    );
  }
  const { outline, final_image, segments_url } = work;
  if (!outline || !final_image || !segments_url) {
    return (
      <div className={styles.canvas}>
        <Brush strokeWidth={1.25} />
        <p>Your painting starts here</p>
      </div>
    );
  }
  if (work.user_completed) return <Picture src={final_image.url} alt={titleOf(work)} />;
  return (
    <Revealing
      key={segments_url}
      outlineUrl={outline.url}
      paintingUrl={final_image.url}
      segmentsUrl={segments_url}
      {...props}
    />
  );
}

function BeingPainted({ work }: { work: Work }): ReactElement {
  const [fraction, setFraction] = useState(0);
  useBusEvent('work.progress', (progress) => {
    if (progress.work_id === work.id) setFraction(progress.fraction);
  });
  return (
    <div className={styles.canvas}>
      <Brush className={styles.brushing} strokeWidth={1.25} />
      <p>Sketching your picture…</p>
      <div className={styles.progress}>
        <ProgressBar label="Preparing the painting" value={fraction} />
      </div>
    </div>
  );
}

interface RevealingProps extends ShownCanvasProps {
  outlineUrl: string;
  paintingUrl: string;
  segmentsUrl: string;
}

function Revealing({ work, reveal, paused, segmentsUrl, ...images }: RevealingProps): ReactElement {
  const segments = useQuery(segmentsQuery(segmentsUrl));

  if (segments.data) {
    return (
      <PaintingReveal
        {...images}
        {...reveal}
        segments={segments.data}
        available={paused ? reveal.revealed : work.segments_available}
        label={titleOf(work)}
      />
    );
  }
  if (!segments.isError) {
    return (
      <>
        <Picture src={images.outlineUrl} alt={titleOf(work)} fetchPriority="high" />
        {/* Fetched beside the segment map, not after it. */}
        <img src={images.paintingUrl} alt="" hidden />
      </>
    );
  }
  return (
    <div className={styles.canvas} role="alert">
      <p>Image couldn't be loaded</p>
      <Button variant="secondary" busy={segments.isFetching} onClick={() => segments.refetch()}>
        Retry
      </Button>
    </div>
  );
}
