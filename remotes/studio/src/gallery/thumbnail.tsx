import type { Work } from '@brushwork/contracts/api/works';
import { Picture } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './gallery-screen.module.css';

/** A finished work has no image while it is being painted again, or after that has failed. */
export function Thumbnail({ work }: { work: Work }): ReactElement {
  if (work.thumbnail) return <Picture src={work.thumbnail.url} alt="" loading="lazy" />;
  return (
    <span className={styles.drying}>
      {work.status === 'painting' ? 'Still drying…' : "Image couldn't be loaded"}
    </span>
  );
}
