import type { TeamWork } from '@brushwork/contracts/api/team-works';
import { useQuery } from '@brushwork/shared/platform';
import { Button, Picture } from '@brushwork/shared/ui';
import { fetchSegments, PaintingReveal } from '@brushwork/shared/ui/painting-reveal';
import { Brush, CircleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import styles from './week.module.css';

/** On arrival, the newest parts of an unfinished painting are brushed in again. */
const REPLAYED_SEGMENTS = 2;

interface RevealingProps {
  work: TeamWork;
  outlineUrl: string;
  paintingUrl: string;
  segmentsUrl: string;
}

function Revealing({ work, segmentsUrl, ...images }: RevealingProps): ReactElement {
  const [seen] = useState(work.segments_available - (work.completed ? 0 : REPLAYED_SEGMENTS));
  const label = `${work.picture_name}, your team's painting`;
  const segments = useQuery({
    queryKey: ['teams', 'segments', segmentsUrl],
    queryFn: () => fetchSegments(segmentsUrl),
    staleTime: Number.POSITIVE_INFINITY,
  });

  if (segments.data) {
    return (
      <PaintingReveal
        {...images}
        segments={segments.data}
        revealed={Math.max(0, seen)}
        available={work.segments_available}
        label={label}
      />
    );
  }
  if (!segments.isError) return <Picture src={images.outlineUrl} alt={label} />;
  return (
    <span className={styles.blank} role="alert">
      Image couldn't be loaded
      <Button variant="secondary" busy={segments.isFetching} onClick={() => segments.refetch()}>
        Retry
      </Button>
    </span>
  );
}

/** What is inside the frame. */
export function SharedCanvas({ work }: { work: TeamWork }): ReactElement {
  const { outline, final_image, segments_url } = work;
  if (outline && final_image && segments_url) {
    return (
      <Revealing
        key={segments_url}
        work={work}
        outlineUrl={outline.url}
        paintingUrl={final_image.url}
        segmentsUrl={segments_url}
      />
    );
  }
  const hasFailed = work.status === 'failed';
  const Icon = hasFailed ? CircleAlert : Brush;
  return (
    <span className={styles.blank}>
      <Icon size={40} strokeWidth={1.25} />
      {hasFailed
        ? "This picture couldn't be painted. Your leader can choose another."
        : 'Sketching your picture…'}
    </span>
  );
}
