import type { Work } from '@brushwork/contracts/api/works';
import { Link, usePromotion } from '@brushwork/shared/platform';
import { Button, buttonClass, pointsText } from '@brushwork/shared/ui';
import { Gift, ImagePlus, Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import { needsFinishing } from '../works/work-facts';
import { Panel } from './panel';
import styles from './panel.module.css';

interface FinishedPanelProps {
  work: Work;
  /** The work that needs its owner next. */
  next: Work | undefined;
  onShow: (id: number) => void;
}

/** For a work whose choices are all made: where it hangs, what it earned, and the way on. */
export function FinishedPanel({ work, next, onShow }: FinishedPanelProps): ReactElement {
  const promotion = usePromotion();
  const canvasLink = useDialogParam('canvas').link('open');
  const bonus = work.target_work_bonus;

  function wayOn(): ReactNode {
    if (next?.status === 'empty') {
      return (
        <Link className={buttonClass('primary')} {...canvasLink} onClick={() => onShow(next.id)}>
          <ImagePlus />
          Choose your next picture
        </Link>
      );
    }
    if (!next || (next.completed && !needsFinishing(next))) {
      return (
        promotion.has_logging_ended && <p>Logging has ended. Your paintings are yours to keep.</p>
      );
    }
    return (
      <Button onClick={() => onShow(next.id)}>
        {next.completed ? 'See your next finished painting' : 'Back to your current painting'}
      </Button>
    );
  }

  return (
    <Panel
      title={work.public_gallery ? 'On show in the gallery' : 'In your private collection'}
      text={work.description}
      takesFocus
    >
      {(bonus?.applied || bonus?.is_given) && (
        <p className={styles.bonus}>
          {bonus.is_given ? <Gift /> : <Sparkles />}
          <span>
            {bonus.is_given ? 'You gave away its' : 'Finishing it earned you'}{' '}
            <strong>{pointsText(bonus.points, promotion, 'bonus')}</strong>.
          </span>
        </p>
      )}
      {wayOn()}
      <Link className={buttonClass('secondary')} to={`/art-gallery/my?work=${work.id}`}>
        Open in My Art
      </Link>
    </Panel>
  );
}

/** For somebody who started no painting before logging ended. */
export function ClosedPanel(): ReactElement {
  return (
    <Panel
      title="Logging has ended"
      text="The Studio is closed for painting, but the gallery is still open."
    >
      <Link className={buttonClass('primary')} to="/art-gallery/all">
        Visit the gallery
      </Link>
    </Panel>
  );
}
