import type { Work, WorkBonus } from '@brushwork/contracts/api/works';
import { refreshSession, useMutation, usePromotion } from '@brushwork/shared/platform';
import { Alert, Button } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { pointsText } from '../points/points-text';
import { GalleryChoiceForm } from '../works/gallery-choice-form';
import { saveFailure } from '../works/queries';
import { Panel } from './panel';
import { settleBonus } from './queries';

/** The gallery choice, then the bonus. The step follows from the work, so a reload resumes it. */
export function FinishingPanel({ work }: { work: Work }): ReactElement {
  if (work.user_completed && work.target_work_bonus)
    return <BonusChoice bonus={work.target_work_bonus} />;
  return (
    <Panel
      title="Your painting is finished"
      text="Give it a name, and choose where it hangs."
      takesFocus
    >
      <GalleryChoiceForm work={work} onSaved={() => void refreshSession()} />
    </Panel>
  );
}

function BonusChoice({ bonus }: { bonus: WorkBonus }): ReactElement {
  const points = pointsText(bonus.points, usePromotion(), 'bonus');
  const settle = useMutation({ mutationFn: (keep: boolean) => settleBonus(bonus.id, keep) });
  return (
    <Panel
      title={`You earned ${points}`}
      text="Keep the bonus, and it goes towards your next painting."
      takesFocus
    >
      {settle.error && <Alert kind="error">{saveFailure(settle.error)}</Alert>}
      <Button busy={settle.isPending} onClick={() => settle.mutate(true)}>
        Keep the bonus
      </Button>
      <Button variant="quiet" disabled={settle.isPending} onClick={() => settle.mutate(false)}>
        Decline
      </Button>
    </Panel>
  );
}
