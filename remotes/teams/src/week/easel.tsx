import type { TeamWeek, TeamWork } from '@brushwork/contracts/api/team-works';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { usePromotion } from '@brushwork/shared/platform';
import { buttonClass, Frame, formatDay, ProgressBar, pointsText } from '@brushwork/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCompetition } from '../navigation/competition';
import teamStyles from '../team/team.module.css';
import { ChangePicture } from './change-picture';
import { SharedCanvas } from './shared-canvas';
import styles from './week.module.css';

interface EaselProps {
  week: TeamWeek;
  work: TeamWork;
  isLeader: boolean;
}

export function Easel({ week, work, isLeader }: EaselProps): ReactElement {
  const { works_value, is_frozen } = useCompetition();
  const progress = `${work.points} of ${pointsText(works_value, usePromotion())}`;
  const dates = `${formatDay(week.starts_on, 'short')} to ${formatDay(week.ends_on, 'short')}`;
  const mayChange =
    work.status === 'failed' || !(work.completed || is_frozen || work.status === 'empty');

  return (
    <section className={styles.easel} aria-label={`The painting of week ${week.week}`}>
      <Frame src={work.frame_image?.url} className={styles.frame}>
        <SharedCanvas work={work} />
      </Frame>
      <div className={styles.label}>
        <h3>{work.picture_name ?? `Week ${week.week}`}</h3>
        <p className={teamStyles.note}>{[work.style_name, dates].filter(Boolean).join(' · ')}</p>
        <ProgressBar
          label="Team painting"
          value={work.segments_available}
          max={SEGMENTS_PER_WORK}
          valueText={progress}
          notched
        />
        <p role="status">
          <strong>
            {work.completed ? `Complete! Your team is a week ${week.week} winner.` : progress}
          </strong>
        </p>
      </div>
      {work.final_download_url && (
        <a className={buttonClass('quiet')} href={work.final_download_url} download>
          <Download />
          Download
        </a>
      )}
      {isLeader && mayChange && <ChangePicture work={work} />}
    </section>
  );
}
