import type { Studio } from '@brushwork/contracts/api/works';
import { Link } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { Brush } from 'lucide-react';
import type { ReactNode } from 'react';
import { needsFinishing, workToAttend } from '../works/work-facts';

/** The way to the Studio, whenever something waits there. */
export function StudioNudge({ studio }: { studio: Studio }): ReactNode {
  const work = workToAttend(studio.works);
  if (!work) return null;

  function nudge(to: string, label: string): ReactNode {
    return (
      <Link className={buttonClass('primary')} to={to}>
        <Brush />
        {label}
      </Link>
    );
  }

  if (needsFinishing(work)) return nudge('/home', 'See your finished painting');
  if (work.status === 'empty') return nudge('/home?canvas=open', 'Choose a picture to paint');
  const hasFreshPaint = !work.completed && work.segments_available > work.segments_revealed;
  return hasFreshPaint && nudge('/home', 'Watch the paint go on');
}
