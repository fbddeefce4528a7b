import type { Badge } from '@brushwork/contracts/api/badges';
import type { Results } from '@brushwork/contracts/api/results';
import type { Work } from '@brushwork/contracts/api/works';
import { BADGE_METALS } from '@brushwork/contracts/badges';
import { usePromotion, useUser } from '@brushwork/shared/platform';
import { Frame, formatDay, Picture, pointsText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Medal } from '../badges/medal';
import { countText } from '../points/count-text';
import { canvasRatio, titleOf } from '../works/work-facts';
import styles from './certificate.module.css';

const MEDALS_SHOWN = 6;

const worth = ({ metal }: Badge): number => BADGE_METALS.indexOf(metal);

interface CertificateProps {
  results: Results;
  /** Newest first. */
  works: readonly Work[];
  badges: readonly Badge[];
}

/** One landscape sheet. It is all that prints from a page that holds it. */
export function Certificate({ results, works, badges }: CertificateProps): ReactElement {
  const promotion = usePromotion();
  const { full_name } = useUser().profile;
  const { program_name, organization, weeks, starts_on, ends_on, level_label } = promotion;
  const { days_logged, total_points, works_completed, level } = results;
  const work = works.find(({ final_image }) => final_image);
  const medals = badges
    .filter(({ earned_on }) => earned_on)
    .toSorted((a, b) => worth(b) - worth(a))
    .slice(0, MEDALS_SHOWN);
  const feats = new Intl.ListFormat('en-GB').format([
    `logged on ${countText(days_logged, 'day')}`,
    `earned ${pointsText(total_points, promotion)}`,
    ...(works_completed > 0 ? [`finished ${countText(works_completed, 'painting')}`] : []),
  ]);

  return (
    <article className={styles.certificate} aria-label="Certificate">
      <div className={styles.sheet}>
        {work?.final_image && (
          <figure className={styles.painting}>
            <Frame src={work.frame_image?.url} ratio={canvasRatio(work.aspect)}>
              <Picture src={work.final_image.url} alt="" />
            </Frame>
            <figcaption>{titleOf(work)}</figcaption>
          </figure>
        )}
        <div className={styles.words}>
          <p className={styles.small}>{organization.name}</p>
          <h2>
            Certificate of{' '}
            {total_points >= promotion.default_goal ? 'Achievement' : 'Participation'}
          </h2>
          <p className={styles.name} data-long={full_name.length > 24}>
            {full_name}
          </p>
          <p>
            took part in {weeks} weeks of {program_name}, {feats}.
          </p>
          {level && (
            <p className={styles.level}>
              {level_label}: {level.name}
            </p>
          )}
          <div className={styles.medals}>
            {medals.map((badge) => (
              <Medal key={badge.id} badge={badge} />
            ))}
          </div>
          <p className={styles.small}>
            {formatDay(starts_on, 'date')} to {formatDay(ends_on, 'date')}
          </p>
        </div>
      </div>
    </article>
  );
}
