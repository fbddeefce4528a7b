import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { Studio, Work } from '@brushwork/contracts/api/works';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { errorMessage, Link, useMutation, usePromotion } from '@brushwork/shared/platform';
import {
  Alert,
  Button,
  buttonClass,
  formatDay,
  ProgressBar,
  pointsText,
} from '@brushwork/shared/ui';
import { ImagePlus, Palette, Plus, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import { DaySummary } from './day-summary';
import { Panel } from './panel';
import styles from './panel.module.css';
import { repaint } from './queries';

interface ProgressPanelProps {
  work: Work;
  studio: Studio;
  revealed: number;
}

function isDayDone({ entry }: Studio, promotion: Promotion): boolean {
  return entry !== null && entry.entry_activities.length >= promotion.max_activities_day;
}

function headline({ work, studio, revealed }: ProgressPanelProps, promotion: Promotion): string {
  if (work.status === 'painting') return 'Preparing your canvas';
  if (work.completed) return 'The finishing touches';
  if (revealed < work.segments_available) return 'Fresh paint going on';
  if (promotion.has_logging_ended) return 'Logging has ended';
  if (!promotion.has_started) return `Painting starts ${formatDay(promotion.starts_on)}`;
  if (isDayDone(studio, promotion)) return "That's the day's painting done";
  return `${pointsText(studio.points_to_finish, promotion)} to finish`;
}

/** For a work that is not yet wholly revealed: how far it is, and the one thing to do next. */
export function ProgressPanel(props: ProgressPanelProps): ReactElement {
  const { work, studio, revealed } = props;
  const promotion = usePromotion();
  const canvasLink = useDialogParam('canvas').link('open');
  const canChange = !work.completed && !promotion.has_logging_ended;
  const segments = `${revealed} of ${SEGMENTS_PER_WORK} segments`;

  if (work.status === 'empty') return <BlankCanvasPanel {...props} />;
  return (
    <>
      {work.status === 'failed' ? (
        <FailedPanel work={work} />
      ) : (
        <Panel title={headline(props, promotion)}>
          <div className={styles.progress}>
            <ProgressBar
              label="Painted so far"
              value={revealed}
              max={SEGMENTS_PER_WORK}
              valueText={segments}
              notched
            />
            <p className={styles.row}>
              <span>{segments}</span>
              <Link to="/points">{pointsText(studio.total_points, promotion)} in all</Link>
            </p>
          </div>
          {!work.completed && <NextAction studio={studio} />}
        </Panel>
      )}
      {studio.entry && <DaySummary entry={studio.entry} />}
      {canChange && (
        <Link className={buttonClass('quiet')} {...canvasLink}>
          <Palette />
          Change picture, style or frame
        </Link>
      )}
    </>
  );
}

function NextAction({ studio }: { studio: Studio }): ReactElement {
  const promotion = usePromotion();
  const logLink = useDialogParam('log').link('open');
  if (studio.entry === null || isDayDone(studio, promotion)) {
    return (
      <Link className={buttonClass('secondary')} to="/art-gallery/all">
        Visit the gallery
      </Link>
    );
  }
  return (
    <Link className={buttonClass('primary')} {...logLink}>
      <Plus />
      Log an activity
    </Link>
  );
}

function BlankCanvasPanel({ work, studio }: ProgressPanelProps): ReactElement {
  const promotion = usePromotion();
  const canvasLink = useDialogParam('canvas').link('open');
  const cost = promotion.works_point_value;
  const banked = cost - studio.points_to_finish;
  const sentences = [
    `Each activity that you log brushes in more of it, and ${pointsText(cost, promotion)} finish it.`,
    banked > 0 && `You start with ${pointsText(banked, promotion)}.`,
    !promotion.has_started && `Logging opens on ${formatDay(promotion.starts_on)}.`,
  ];
  const text =
    banked < cost
      ? sentences.filter(Boolean).join(' ')
      : 'You have already earned enough to finish it.';
  return (
    <Panel
      title={work.sequence === 1 ? 'What would you like to paint?' : 'What will you paint next?'}
      text={text}
    >
      <Link className={buttonClass('primary')} {...canvasLink}>
        <ImagePlus />
        Choose a picture
      </Link>
    </Panel>
  );
}

function FailedPanel({ work }: { work: Work }): ReactElement {
  const retry = useMutation({ mutationFn: () => repaint(work.id) });
  return (
    <Panel
      title="The painting didn't take"
      text="Your progress is safe. Try painting the picture again."
    >
      {retry.error && <Alert kind="error">{errorMessage(retry.error)}</Alert>}
      <Button icon={<RotateCw />} busy={retry.isPending} onClick={() => retry.mutate()}>
        Retry
      </Button>
    </Panel>
  );
}
