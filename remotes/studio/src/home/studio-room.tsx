import type { Studio, Work } from '@brushwork/contracts/api/works';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { Navigate, toast, useNavigate, usePromotion } from '@brushwork/shared/platform';
import { formatDay } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import { GiftPrompt } from '../gifts/gift-prompt';
import { JustStarted } from '../guidance/just-started';
import { StudioGuides } from '../guidance/studio-guides';
import { onDemand } from '../loading/on-demand';
import { useHeld } from '../loading/use-held';
import { needsFinishing, workToAttend } from '../works/work-facts';
import { Carousel } from './carousel';
import { ClosedPanel, FinishedPanel } from './finished-panel';
import { FinishingPanel } from './finishing-panel';
import { ProgramEnded } from './program-ended';
import { ProgressPanel } from './progress-panel';
import { ShownCanvas } from './shown-canvas';
import styles from './studio-room.module.css';
import { useReveal } from './use-reveal';

const CanvasDialog = onDemand(async () => (await import('../canvas/canvas-dialog')).CanvasDialog);
const QuickLogDialog = onDemand(
  async () => (await import('../quick-log/quick-log-dialog')).QuickLogDialog,
);

/** The wall with the works on it, and beside it what to do about the one that is shown. */
export function StudioRoom({ studio }: { studio: Studio }): ReactElement {
  const canvasDialog = useDialogParam('canvas');
  const logDialog = useDialogParam('log');
  const navigate = useNavigate();
  const due = workToAttend(studio.works);
  const [shownId, setShownId] = useState(due?.id);
  const work = studio.works.find(({ id }) => id === shownId) ?? due;
  const reveal = useReveal(work);
  const isChoosing = canvasDialog.value !== null && work !== undefined && !work.completed;
  const entryToLog = logDialog.value !== null && !isChoosing ? studio.entry : null;
  const isCovered = isChoosing || entryToLog !== null;
  // A new log would push the page down behind the dialog, just before it closes.
  const summary = useHeld(studio, entryToLog !== null);

  // On a phone the buttons that lead here are below the painting, which must be seen whole.
  const inView = isCovered ? undefined : work?.id;
  useLayoutEffect(() => {
    if (inView !== undefined) window.scrollTo(0, 0);
  }, [inView]);

  function giveUpChoosing(): void {
    toast.error('The pictures could not be loaded. Please try again.');
    canvasDialog.close();
  }

  function panelFor(shown: Work): ReactElement {
    if (shown.user_completed && !needsFinishing(shown)) {
      return <FinishedPanel work={shown} next={due} onShow={setShownId} />;
    }
    if (shown.user_completed || (shown.completed && reveal.revealed === SEGMENTS_PER_WORK)) {
      return <FinishingPanel key={shown.id} work={shown} />;
    }
    return <ProgressPanel work={shown} studio={summary} revealed={reveal.revealed} />;
  }

  return (
    <div className={clsx(styles.room, work?.status === 'empty' && styles.blank)}>
      <StudioHeading />
      {work && (
        <Carousel works={studio.works} shown={work} onShow={setShownId}>
          <ShownCanvas work={work} reveal={reveal} paused={isCovered} />
        </Carousel>
      )}
      <div className={styles.side}>
        <StudioGuides studio={studio} isCovered={isCovered} />
        <GiftPrompt />
        {work ? panelFor(work) : <ClosedPanel />}
        <JustStarted />
        <ProgramEnded />
      </div>
      {entryToLog && (
        <QuickLogDialog
          entry={entryToLog}
          onClose={logDialog.close}
          onUnavailable={() => navigate('/activities', { replace: true })}
        />
      )}
      {isChoosing && (
        <CanvasDialog work={work} onClose={canvasDialog.close} onUnavailable={giveUpChoosing} />
      )}
      {canvasDialog.value !== null && !isChoosing && <Navigate to="/home" replace />}
    </div>
  );
}

function StudioHeading(): ReactElement {
  const { has_started, has_ended, current_week, weeks, current_date } = usePromotion();
  const isRunning = has_started && !has_ended;
  return (
    <header className={styles.heading}>
      <h1>Studio</h1>
      <p>{isRunning ? `Week ${current_week} of ${weeks}` : formatDay(current_date)}</p>
    </header>
  );
}
