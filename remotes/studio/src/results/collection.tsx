import { Link } from '@brushwork/shared/platform';
import { Frame, Picture } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Medal } from '../badges/medal';
import { useBadges } from '../badges/queries';
import { QueryFallback } from '../loading/query-fallback';
import { canvasRatio, titleOf } from '../works/work-facts';
import { Panel } from './panel';
import { useFinishedWorks } from './queries';
import styles from './results.module.css';

export function Paintings(): ReactElement | null {
  const query = useFinishedWorks();
  if (query.data?.length === 0) return null;
  return (
    <Panel title="Your paintings" wide>
      {!query.data && <QueryFallback what="Your paintings" queries={[query]} />}
      <ul className={styles.paintings}>
        {query.data?.map((work) => (
          <li key={work.id}>
            <Link to={`/art-gallery/my?work=${work.id}`}>
              <Frame src={work.frame_image?.url} ratio={canvasRatio(work.aspect)}>
                {work.thumbnail && <Picture src={work.thumbnail.url} alt="" />}
              </Frame>
              {titleOf(work)}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function EarnedBadges(): ReactElement | null {
  const query = useBadges();
  const earned = query.data?.filter(({ earned_on }) => earned_on);
  if (earned?.length === 0) return null;
  return (
    <Panel title="Your badges" wide>
      {!earned && <QueryFallback what="Your badges" queries={[query]} />}
      <ul className={styles.medals}>
        {earned?.map((badge) => (
          <li key={badge.id}>
            <Link to={`/profile/badges?badge=${badge.id}`}>
              <Medal badge={badge} />
              {badge.name}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
