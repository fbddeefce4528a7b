import type { Tip } from '@brushwork/contracts/api/tips';
import { Link } from '@brushwork/shared/platform';
import { buttonClass, RichText } from '@brushwork/shared/ui';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { AfterItem, ItemActions } from '../reading/item-actions';
import { Opening } from '../reading/opening';
import { tipFacts, tipShelf } from './tip-shelf';
import styles from './tip-view.module.css';

export function TipView({ tip }: { tip: Tip }): ReactElement {
  const { previous_id, next_id, days_from_start: day } = tip;
  return (
    <>
      <article>
        <Opening item={tip} kicker={tipFacts(tip)} lead={tip.summary}>
          <RichText html={tip.content_html} />
          <ItemActions shelf={tipShelf} item={tip} />
          <nav aria-label="Other days" className={styles.days}>
            {previous_id && (
              <Link to={tipShelf.pathOf(previous_id)} rel="prev" className={buttonClass('quiet')}>
                <ArrowLeft /> Day {day - 1}
              </Link>
            )}
            {next_id && (
              <Link to={tipShelf.pathOf(next_id)} rel="next" className={buttonClass('quiet')}>
                Day {day + 1} <ArrowRight />
              </Link>
            )}
          </nav>
        </Opening>
      </article>
      <AfterItem shelf={tipShelf} item={tip} />
    </>
  );
}
