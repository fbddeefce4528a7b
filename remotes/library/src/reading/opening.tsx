import { Picture } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import type { ShelfItem } from '../shelf/shelf';
import styles from './reading.module.css';

interface OpeningProps {
  item: Pick<ShelfItem, 'title' | 'image'>;
  /** A short line over the title. */
  kicker: string;
  lead: string;
  children?: ReactNode;
}

/** The picture and title with which a recipe, a tip or an article begins. */
export function Opening({ item, kicker, lead, children }: OpeningProps): ReactElement {
  return (
    <div className={styles.opening}>
      {item.image && <Picture src={item.image.url} alt="" className={styles.picture} />}
      <div className={styles.words}>
        <hgroup>
          <p className={styles.kicker}>{kicker}</p>
          <h1>{item.title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </hgroup>
        {children}
      </div>
    </div>
  );
}
