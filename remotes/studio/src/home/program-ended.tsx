import { Link, usePromotion } from '@brushwork/shared/platform';
import { buttonClass, Card } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';
import styles from './panel.module.css';

/** The way to the results, once they are in. */
export function ProgramEnded(): ReactNode {
  return (
    usePromotion().has_ended && (
      <Card as="section" className={styles.panel}>
        <h2>The program has ended</h2>
        <Link className={buttonClass('secondary')} to="/eop">
          See your results
        </Link>
      </Card>
    )
  );
}
